package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/prose"
)

const (
	mostSteps = 1000
	// alarmRange is how many cells ahead a creature stops a run.
	alarmRange = 2
)

// journey holds the remaining steps of a command such as "east 4" or "go room". Any event other than a plain move ends
// it.
type journey struct {
	steps []rules.Direction
	// running is set for the run command, which also stops at forks and near creatures.
	running bool
	// leaving is set for the walk to the exit once every room is cleared. It stops for no landmark.
	leaving bool
	started bool
	from    int
}

func (j journey) underway() bool { return len(j.steps) > 0 }

func (j *journey) goesOnAfter(e core.Event) bool {
	return e.Kind == core.EventMoved || j.leaving && (e.Kind == "arrived" || e.Kind == "effect_ended")
}

// wayOut is the walk to the exit, if every room has been cleared and the next step would starve nobody.
func wayOut(p *core.Prompt) journey {
	v := p.View()
	if cleared, rooms := v.Rooms(); rooms == 0 || cleared < rooms || !scene.CanMove(p) || understands(p, scene.WalkOut) || v.Party()[v.Hungriest()].Fullness == 0 {
		return journey{}
	}
	return journey{steps: quietRoute(v, func(cell int) bool { return v.Space(cell) == rules.SpaceExit }), leaving: true}
}

func (j *journey) next(p *core.Prompt) (rules.Direction, bool) {
	if !j.underway() || !scene.CanMove(p) || j.started && j.shouldStop(p.View()) {
		*j = journey{}
		return 0, false
	}
	step := j.steps[0]
	j.steps, j.started, j.from = j.steps[1:], true, p.View().At()
	return step, true
}

func (j *journey) shouldStop(v core.View) bool {
	here, d := v.At(), j.steps[0]
	ahead := v.Step(here, d)
	if v.Shape().Distance(j.from, here) != 1 || ahead == rules.NoCell || isCreature(v, ahead) || !j.leaving && prose.For(v).Landmark(here) != "" {
		return true
	}
	if !j.running {
		return false
	}
	for _, side := range []rules.Direction{(d + 1) % 4, (d + 3) % 4} {
		if v.Step(here, side) != rules.NoCell && v.Step(j.from, side) == rules.NoCell {
			return true
		}
	}
	for cell, n := ahead, 0; cell != rules.NoCell && n < alarmRange; cell, n = v.Step(cell, d), n+1 {
		if isCreature(v, cell) {
			return true
		}
	}
	return false
}

func isCreature(v core.View, cell int) bool {
	thing := v.Thing(cell)
	return thing != nil && thing.Group == rules.GroupCreatures
}

// direction parses a single move such as "e", "east" or "move east", even if the way is blocked.
func direction(p *core.Prompt, line string) (rules.Direction, bool) {
	words, _, err := p.Parse(line)
	if refused, ok := errors.AsType[*core.Refusal](err); ok && refused.Message.Key == "extra_words" {
		return 0, false
	}
	if len(words) == 2 && words[0] == rules.ActionMove {
		words = words[1:]
	}
	if len(words) != 1 {
		return 0, false
	}
	return rules.ParseDirection(words[0])
}

func refusal(key, text string, count int) *core.Refusal {
	return &core.Refusal{Message: core.Message{Key: key, Text: text, Count: count}}
}

// planJourney parses a command such as `east 4`, `run east`, `go room` or `go 3 7`. For any other line it returns an
// empty journey and no refusal.
func planJourney(p *core.Prompt, line string) (journey, *core.Refusal) {
	fields := strings.Fields(strings.ToLower(line))
	if !scene.CanMove(p) || len(fields) == 0 || len(fields) > mostWords {
		return journey{}, nil
	}
	rest, last := strings.Join(fields[1:], " "), fields[len(fields)-1]
	if fields[0] == "run" && !slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == "run" || slices.Contains(o.Aliases, "run") }) {
		return planRun(p, rest)
	}
	if fields[0] == "go" && rest != "" {
		if _, isDirection := direction(p, fields[1]); !isDirection {
			return planRoute(p.View(), fields[1:])
		}
	}
	d, isMove := direction(p, strings.Join(fields[:len(fields)-1], " "))
	if !isMove || strings.Trim(last, "-0123456789") != "" {
		return journey{}, nil
	}
	n, err := strconv.Atoi(last)
	if err != nil || n < 1 || n > mostSteps {
		return journey{}, refusal("not_steps", "", mostSteps)
	}
	return journey{steps: slices.Repeat([]rules.Direction{d}, n)}, nil
}

// planRun plans a run in the given direction. The direction may be omitted if only one way leads onward.
func planRun(p *core.Prompt, where string) (journey, *core.Refusal) {
	v := p.View()
	d, ok := direction(p, where)
	if where == "" {
		all := rules.Directions()
		open := slices.DeleteFunc(all[:], func(way rules.Direction) bool { return v.Step(v.At(), way) == rules.NoCell })
		if len(open) > 1 {
			open = slices.DeleteFunc(open, func(way rules.Direction) bool { return v.Step(v.At(), way) == v.Previous() })
		}
		ok = len(open) == 1
		if ok {
			d = open[0]
		}
	}
	if !ok {
		return journey{}, refusal("run_where", "", 0)
	}
	return journey{steps: slices.Repeat([]rules.Direction{d}, mostSteps), running: true}, nil
}
