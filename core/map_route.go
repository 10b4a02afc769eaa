package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// smallFloor is the size up to which a search allocates nothing but its result.
const smallFloor = 512

// reach is a cell of a floor, with the anger and the steps that it takes to get there.
type reach struct{ cell, anger, steps int32 }

func (r reach) before(other reach) bool {
	return r.anger < other.anger || r.anger == other.anger && r.steps <= other.steps
}

// Route finds the way, over known cells of the party's floor, to a cell that
// goal accepts. It takes the way that adds least anger, and of those the
// shortest. It returns nil if there is none, and never ends where it starts.
func (v View) Route(goal func(cell int) bool) []rules.Direction { return v.RouteAround(goal, nil) }

// RouteAround is like Route, but it never steps on a cell that shun accepts, unless that cell is the goal.
func (v View) RouteAround(goal, shun func(cell int) bool) []rules.Direction {
	g := v.g
	columns, size := g.dungeon.Columns, g.dungeon.Rows*g.dungeon.Columns
	first := g.At / size * size
	angers := g.rules.Sorcerer != nil && !g.bossBeaten()
	strides := [...]int{rules.North: -columns, rules.East: 1, rules.South: columns, rules.West: -1}

	// cameBy holds, for each cell reached, 1 + the direction of the step onto it. Entering
	// a cell costs the same from every side, so the first way found to it is the cheapest.
	cameBy := append(make([]uint8, 0, smallFloor), make([]uint8, size)...)
	start := g.At - first
	cameBy[start] = 1
	// A step either adds anger or does not. One queue for each stays sorted, so no heap is needed.
	calm, angry := append(make([]reach, 0, smallFloor/2), reach{cell: int32(start)}), make([]reach, 0, smallFloor/2)
	for len(calm)+len(angry) > 0 {
		var at reach
		if len(angry) == 0 || len(calm) > 0 && calm[0].before(angry[0]) {
			at, calm = calm[0], calm[1:]
		} else {
			at, angry = angry[0], angry[1:]
		}
		cell := int(at.cell)
		if cell != start && goal(first+cell) {
			steps := make([]rules.Direction, 0, at.steps)
			for cell != start {
				d := rules.Direction(cameBy[cell] - 1)
				steps, cell = append(steps, d), cell-strides[d]
			}
			slices.Reverse(steps)
			return steps
		}
		column := int(at.cell % int32(columns))
		for d, inside := range [...]bool{rules.North: cell >= columns, rules.East: column < columns-1, rules.South: cell+columns < size, rules.West: column > 0} {
			to := cell + strides[d]
			if !inside || cameBy[to] != 0 || g.dungeon.walled(first+cell, rules.Direction(d)) {
				continue
			}
			s := v.apparent(first + to)
			if s == nil || s.Solid || shun != nil && shun(first+to) && !goal(first+to) {
				continue
			}
			cameBy[to] = 1 + uint8(d)
			if angers && !s.Calm {
				angry = append(angry, reach{int32(to), at.anger + 1, at.steps + 1})
			} else {
				calm = append(calm, reach{int32(to), at.anger, at.steps + 1})
			}
		}
	}
	return nil
}
