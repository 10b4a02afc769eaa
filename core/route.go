package core

import "slices"

// Route finds the way, over known cells of the party's floor, to a cell that
// goal accepts. It takes the way that adds least anger, and of those the
// shortest. It returns nil if there is none, and never ends where it starts.
func (v View) Route(goal func(cell int) bool) []Direction {
	g := v.g
	size := g.grid.Rows * g.grid.Columns
	first := g.At / size * size
	angers := g.rules.Sorcerer != nil && !g.bossBeaten()
	type reach struct{ cell, cost int }
	// cameBy is 1 + the step that reached a cell. Entering a cell costs the
	// same from every side, so the first to reach it is the cheapest.
	cameBy := make([]uint8, size)
	cameBy[g.At-first] = 1
	// With only two prices of step, two queues stay sorted and no heap is needed.
	calm, angry := []reach{{cell: g.At}}, []reach(nil)
	for len(calm)+len(angry) > 0 {
		var at reach
		if len(angry) == 0 || len(calm) > 0 && calm[0].cost <= angry[0].cost {
			at, calm = calm[0], calm[1:]
		} else {
			at, angry = angry[0], angry[1:]
		}
		if at.cell != g.At && goal(at.cell) {
			var steps []Direction
			for cell := at.cell; cell != g.At; {
				d := Direction(cameBy[cell-first] - 1)
				steps, cell = append(steps, d), g.grid.Beside(cell, d.Opposite())
			}
			slices.Reverse(steps)
			return steps
		}
		for _, d := range Directions() {
			to := v.Step(at.cell, d)
			if to == NoCell || cameBy[to-first] != 0 {
				continue
			}
			if cameBy[to-first] = 1 + uint8(d); angers && !v.apparent(to).Calm {
				angry = append(angry, reach{to, at.cost + 1 + MaxCells})
			} else {
				calm = append(calm, reach{to, at.cost + 1})
			}
		}
	}
	return nil
}
