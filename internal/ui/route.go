package ui

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
)

func planRoute(v core.View, where []string) (journey, *core.Refusal) {
	goal := goalOf(v, where)
	if goal == nil {
		return journey{}, refusal("not_a_place", strings.Join(placeNames(v), ", "), 0)
	}
	if steps := quietRoute(v, goal); steps != nil && v.Content().Rules().Map.Shown {
		return journey{steps: steps}, nil
	}
	if onlyHere(v, goal) {
		return journey{}, refusal("already_there", "", 0)
	}
	return journey{}, refusal("no_route", "", 0)
}

// goalOf parses the destination of a go command: a row and column, a kind of space, a monster's room or a visible
// thing. It returns a test for matching cells, or nil if there is no such place.
func goalOf(v core.View, where []string) func(cell int) bool {
	row, rowErr := strconv.Atoi(strings.TrimSuffix(where[0], ","))
	column, columnErr := strconv.Atoi(where[len(where)-1])
	if len(where) == 2 && rowErr == nil && columnErr == nil {
		target := v.Shape().Cell(rules.Position{Floor: v.Shape().Position(v.At()).Floor, Row: row, Column: column})
		return func(cell int) bool { return cell == target }
	}
	name := strings.Join(where, " ")
	kinds := withPrefix(destinations(v), strings.Join(where, "_"))
	if slices.Contains(kinds, name) {
		kinds = []string{name}
	}
	kinds = untaken(v, kinds)
	if len(kinds) > 0 {
		return func(cell int) bool { return slices.Contains(kinds, v.Space(cell)) }
	}
	cells := roomsOf(v, name)
	if cells == nil {
		cells = sightsOf(v, name)
	}
	if cells == nil {
		return nil
	}
	return func(cell int) bool { return slices.Contains(cells, cell) }
}

// untaken drops the kinds of stairs that lead to an already visited floor, unless that would leave nothing. So "go
// stairs" prefers the way onward.
func untaken(v core.View, kinds []string) []string {
	spaces, shape := v.Content().Rules().Spaces, v.Shape()
	onward := slices.DeleteFunc(slices.Clone(kinds), func(id string) bool {
		floor := shape.Position(v.At()).Floor + spaces[id].Stairs
		if spaces[id].Stairs == 0 || floor < 0 || floor >= shape.Floors {
			return false
		}
		first := shape.Cell(rules.Position{Floor: floor})
		for cell := first; cell < first+shape.Rows*shape.Columns; cell++ {
			if v.Visited(cell) {
				return true
			}
		}
		return false
	})
	if len(onward) == 0 {
		return kinds
	}
	return onward
}

// sightsOf finds the landmarks on the party's floor that have a word starting with name.
func sightsOf(v core.View, name string) (cells []int) {
	words := prose.For(v)
	for cell, end := floorCells(v); cell < end; cell++ {
		sight := words.Landmark(cell)
		if thing := v.Thing(cell); sight != "" && (strings.Contains(" "+strings.ToLower(sight), " "+name) || thing != nil && thing.ID == name) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// placeNames lists the names of the landmarks on the party's floor.
func placeNames(v core.View) (names []string) {
	words := prose.For(v)
	for cell, end := floorCells(v); cell < end; cell++ {
		if name := words.Landmark(cell); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// roomsOf finds the rooms whose monster could be called name.
func roomsOf(v core.View, name string) (cells []int) {
	for _, door := range v.Doors() {
		if prose.IsCalled(door.Monster, name) {
			cells = append(cells, door.Cell)
		}
	}
	return cells
}

// quietRoute finds a route to the goal. It avoids landmarks, which would interrupt the journey, if that costs no extra
// steps or anger. Only maps that show their doors' monsters are crowded enough to need this.
func quietRoute(v core.View, goal func(cell int) bool) []rules.Direction {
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

func angerOf(v core.View, steps []rules.Direction) (angrySteps int) {
	spaces, cell := v.Content().Rules().Spaces, v.At()
	for _, d := range steps {
		cell = v.Step(cell, d)
		if !spaces[v.Space(cell)].Calm {
			angrySteps++
		}
	}
	return angrySteps
}

// onlyHere reports whether the party's cell is the only goal on its floor.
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
	first = shape.Cell(rules.Position{Floor: shape.Position(v.At()).Floor})
	return first, first + shape.Rows*shape.Columns
}

// destinations lists the kinds of space visible on the party's floor, other than plain floor and solid spaces.
func destinations(v core.View) []string {
	spaces := v.Content().Rules().Spaces
	seen := []string{"", rules.SpaceNormal}
	for cell, end := floorCells(v); cell < end; cell++ {
		if id := v.Space(cell); !slices.Contains(seen, id) {
			seen = append(seen, id)
		}
	}
	kinds := slices.DeleteFunc(seen[2:], func(id string) bool { return spaces[id].Solid })
	slices.Sort(kinds)
	return kinds
}
