package ui

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

func planRoute(v core.View, where []string) (journey, *core.Refusal) {
	goals := goalsOf(v, where)
	if goals == nil {
		names := problem.Names(sights(v), func(s prose.Sight) string { return s.Name })
		slices.Sort(names)
		return journey{}, refusal("not_a_place", strings.Join(slices.Compact(names), ", "), 0)
	}
	slices.Sort(goals)
	isGoal := func(cell int) bool {
		_, found := slices.BinarySearch(goals, cell)
		return found
	}
	if steps := quietRoute(v, isGoal); steps != nil && v.Content().Rules().Map.Shown {
		return journey{steps: steps}, nil
	}
	if slices.Equal(goals, []int{v.At()}) {
		return journey{}, refusal("already_there", "", 0)
	}
	return journey{}, refusal("no_route", "", 0)
}

// goalsOf lists the cells that the destination of a go command could mean. That is a row and column, or else a kind of
// space, or else a monster's room, or else anything in sight.
func goalsOf(v core.View, where []string) (cells []int) {
	row, rowErr := strconv.Atoi(strings.TrimSuffix(where[0], ","))
	column, columnErr := strconv.Atoi(where[len(where)-1])
	if len(where) == 2 && rowErr == nil && columnErr == nil {
		return []int{v.Shape().Cell(rules.Position{Floor: v.Shape().Position(v.At()).Floor, Row: row, Column: column})}
	}
	name, spaces := strings.Join(where, " "), destinations(v)
	kinds := withPrefix(slices.Collect(maps.Keys(spaces)), strings.Join(where, "_"))
	if spaces[name] != nil {
		kinds = []string{name}
	}
	// So that "go stairs" prefers the way onward.
	if onward := slices.DeleteFunc(slices.Clone(kinds), func(id string) bool { return leadsBack(v, id) }); len(onward) > 0 {
		kinds = onward
	}
	for _, id := range kinds {
		cells = append(cells, spaces[id]...)
	}
	for _, door := range v.Doors() {
		if kinds == nil && prose.IsCalled(door.Monster, name) {
			cells = append(cells, door.Cell)
		}
	}
	if cells != nil {
		return cells
	}
	for _, sight := range sights(v) {
		if thing := v.Thing(sight.Cell); strings.Contains(" "+strings.ToLower(sight.Name), " "+name) || thing != nil && thing.ID == name {
			cells = append(cells, sight.Cell)
		}
	}
	return cells
}

// leadsBack is true of a kind of stairs whose floor the party has been on.
func leadsBack(v core.View, space string) bool {
	stairs := v.Content().Rules().Spaces[space].Stairs
	return stairs != 0 && slices.ContainsFunc(cellsOf(v, stairs), v.Visited)
}

// cellsOf lists the cells of the floor that is some number of floors on from the party's, if there is one.
func cellsOf(v core.View, floorsOn int) (cells []int) {
	shape := v.Shape()
	floor, size := shape.Position(v.At()).Floor+floorsOn, shape.Rows*shape.Columns
	for i := 0; i < size && floor >= 0 && floor < shape.Floors; i++ {
		cells = append(cells, floor*size+i)
	}
	return cells
}

func sights(v core.View) []prose.Sight {
	return prose.For(v).Sights(v.Window(v.Shape().Rows, v.Shape().Columns))
}

// destinations has the cells of each kind of space that can be seen on the party's floor, but for plain floor and solid spaces.
func destinations(v core.View) map[string][]int {
	cells := map[string][]int{}
	for _, cell := range cellsOf(v, 0) {
		if id := v.Space(cell); id != "" && id != rules.SpaceNormal && !v.Content().Rules().Spaces[id].Solid {
			cells[id] = append(cells[id], cell)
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
