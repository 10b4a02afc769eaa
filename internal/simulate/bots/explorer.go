package bots

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

const (
	// whimChance is the percentage chance that the explorer tries a random scripted action.
	whimChance = 4
	// detour is how many steps the explorer will go out of its way to pick something up.
	detour = 6
	// patience is how many prompts the explorer waits before trying again an exit that it failed to enter.
	patience = 6
)

// explorer plays an adventure that it knows nothing about. It tries each
// action that turns up, picks up what is near, and heads for the exit, the
// stairs or the unvisited.
type explorer struct {
	steps []rules.Direction
	// expected is the cell that the last step should have reached.
	expected int
	menu     []string
	done     map[deed]bool
	waiting  int
}

type deed struct {
	cell   int
	action string
}

func (e *explorer) start() {
	e.steps, e.expected, e.menu, e.waiting = nil, rules.NoCell, e.menu[:0], 0
	clear(e.done)
}

func (e *explorer) underway(v core.View) bool { return len(e.steps) > 0 && v.At() == e.expected }

// toward returns the next step towards a goal cell, finding a route if needed. It returns "" if there is no route.
func (e *explorer) toward(v core.View, goal func(cell int) bool) string {
	if !e.underway(v) {
		e.steps = v.Route(goal)
	}
	if len(e.steps) == 0 {
		return ""
	}
	d := e.steps[0]
	e.steps, e.expected = e.steps[1:], v.Shape().Beside(v.At(), d)
	return d.String()
}

func (e *explorer) headFor(p *core.Prompt, m *mind, space string) string {
	v := p.View()
	if step := e.toward(v, func(cell int) bool { return v.Space(cell) == space }); step != "" {
		return step
	}
	if step := e.byStairs(p, space); step != "" {
		return step
	}
	return e.act(p, m)
}

func isScriptAction(v core.View, id string) bool {
	actions := v.Content().Parts().Actions
	for i := range actions {
		if actions[i].ID == id {
			return true
		}
	}
	return false
}

func (e *explorer) act(p *core.Prompt, m *mind) string {
	v := p.View()
	fresh := m.anyOf(p, func(o *core.Option) bool {
		return isScriptAction(v, o.ID) && !o.Flees && !e.done[deed{v.At(), o.ID}] && !slices.Contains(e.menu, o.ID)
	})
	e.menu = e.menu[:0]
	for _, o := range p.Options {
		e.menu = append(e.menu, o.ID)
	}
	canWalk := offers(p, rules.North.String())
	switch best := bestOdds(p); {
	case best != nil && !canWalk:
		return best.ID
	case fresh != "":
		e.remember(deed{v.At(), fresh})
		return fresh
	case !canWalk || m.dice.Chance(whimChance):
		if id := m.anyOf(p, func(o *core.Option) bool { return isScriptAction(v, o.ID) && !o.Flees }); id != "" {
			return id
		}
	}
	if offers(p, rules.ActionClimb) && v.Content().Rules().Spaces[v.Space(v.At())].Stairs > 0 {
		return rules.ActionClimb
	}
	if step := e.walk(v, m); step != "" && canWalk {
		return step
	}
	return m.anyOf(p, func(o *core.Option) bool { return o.ID != rules.ActionGiveUp })
}

func (e *explorer) remember(d deed) {
	if e.done == nil {
		e.done = map[deed]bool{}
	}
	e.done[d] = true
}

func (e *explorer) walk(v core.View, m *mind) string {
	e.waiting--
	if e.expected != rules.NoCell && v.At() != e.expected && v.Space(e.expected) == rules.SpaceExit {
		e.waiting = patience
	}
	if e.underway(v) {
		return e.toward(v, nil)
	}
	unvisited := func(cell int) bool { return !v.Visited(cell) && v.Space(cell) != rules.SpaceExit }
	first := rules.Direction(m.dice.Pick(4))
	aside := func(suits func(cell int) bool) string {
		for turn := range rules.Direction(4) {
			if d := (first + turn) % 4; v.Step(v.At(), d) != rules.NoCell && suits(v.Step(v.At(), d)) {
				e.expected = v.Step(v.At(), d)
				return d.String()
			}
		}
		return ""
	}
	spaces, fog := v.Content().Rules().Spaces, v.Content().Rules().Map.Fog
	fetching := false
	onward := func(cell int) bool {
		if space := v.Space(cell); space != rules.SpaceNormal && (space == rules.SpaceExit && e.waiting <= 0 || spaces[space].Stairs > 0) {
			return true
		}
		fetching = v.Shape().Distance(v.At(), cell) <= detour && !v.Visited(cell) && v.Thing(cell) != nil
		return fetching
	}
	step := e.toward(v, onward)
	// Follow only the start of a long route, so that the bot notices things on the way. A route to fetch something is
	// kept whole, or a long way round would make the bot go back and forth.
	if !fetching && len(e.steps) > 2*detour && v.Shape().Cells() < 10_000 {
		e.steps = e.steps[:2*detour]
	}
	if step == "" && fog {
		step = aside(unvisited)
	}
	if step == "" {
		step = e.toward(v, unvisited)
	}
	if step == "" {
		step = aside(func(int) bool { return true })
	}
	return step
}
