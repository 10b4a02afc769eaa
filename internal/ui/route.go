package ui

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

func planRoute(v core.View, where []string) (journey, *core.Refusal) {
	var goal func(cell int) bool
	row, rowErr := strconv.Atoi(strings.TrimSuffix(where[0], ","))
	column, columnErr := strconv.Atoi(where[len(where)-1])
	kinds := destinations(v)
	if !slices.Contains(kinds, where[0]) {
		kinds = withPrefix(kinds, where[0])
	} else {
		kinds = where[:1]
	}
	rooms := roomsOf(v, strings.Join(where, " "))
	switch {
	case len(where) == 2 && rowErr == nil && columnErr == nil:
		target := v.Shape().Cell(core.Position{Floor: v.Shape().Position(v.At()).Floor, Row: row, Column: column})
		goal = func(cell int) bool { return cell == target }
	case len(where) == 1 && len(kinds) > 0:
		goal = func(cell int) bool { return slices.Contains(kinds, v.Space(cell)) }
	case len(rooms) > 0:
		goal = func(cell int) bool { return slices.Contains(rooms, cell) }
	default:
		return journey{}, refusal("not_a_place", strings.Join(append(destinations(v), occupants(v)...), ", "), 0)
	}
	if steps := quietRoute(v, goal); steps != nil && v.Content().Rules().Map.Shown {
		return journey{steps: steps}, nil
	}
	if onlyHere(v, goal) {
		return journey{}, refusal("already_there", "", 0)
	}
	return journey{}, refusal("no_route", "", 0)
}

// roomsOf finds the rooms of the monsters with a word that starts so, or with that rating.
func roomsOf(v core.View, name string) (cells []int) {
	for _, door := range v.Doors() {
		if strings.Contains(" "+strings.ToLower(door.Name), " "+name) || name == strconv.Itoa(door.Rating) {
			cells = append(cells, door.Cell)
		}
	}
	return cells
}

// occupants has the last word of each known monster's name.
func occupants(v core.View) []string {
	return problem.Names(v.Doors(), func(door core.Door) string {
		name := strings.ToLower(door.Name)
		return name[strings.LastIndex(name, " ")+1:]
	})
}

// quietRoute passes beside whatever would stop the journey, if that is no
// longer. Only a map that shows its doors is crowded enough to need it.
func quietRoute(v core.View, goal func(cell int) bool) []core.Direction {
	direct := v.Route(goal)
	if len(v.Doors()) == 0 {
		return direct
	}
	words := prose.For(v)
	if around := v.RouteAround(goal, func(cell int) bool { return words.Landmark(cell) != "" }); len(around) == len(direct) && angerOf(v, around) <= angerOf(v, direct) {
		return around
	}
	return direct
}

func angerOf(v core.View, steps []core.Direction) (angrySteps int) {
	spaces, cell := v.Content().Rules().Spaces, v.At()
	for _, d := range steps {
		cell = v.Step(cell, d)
		if !spaces[v.Space(cell)].Calm {
			angrySteps++
		}
	}
	return angrySteps
}

// onlyHere reports whether the party's cell is the one goal on its floor.
func onlyHere(v core.View, goal func(cell int) bool) bool {
	for cell, end := floorCells(v); cell < end; cell++ {
		if goal(cell) != (cell == v.At()) {
			return false
		}
	}
	return true
}

// floorCells is the range of cells on the party's floor.
func floorCells(v core.View) (first, end int) {
	shape := v.Shape()
	first = shape.Cell(core.Position{Floor: shape.Position(v.At()).Floor})
	return first, first + shape.Rows*shape.Columns
}

// destinations lists the kinds of space that the party's floor is seen to have.
func destinations(v core.View) []string {
	spaces := v.Content().Rules().Spaces
	seen := []string{"", core.SpaceNormal}
	for cell, end := floorCells(v); cell < end; cell++ {
		if id := v.Space(cell); !slices.Contains(seen, id) {
			seen = append(seen, id)
		}
	}
	kinds := slices.DeleteFunc(seen[2:], func(id string) bool { return spaces[id].Solid })
	slices.Sort(kinds)
	return kinds
}
