package core

import (
	"math"
	"slices"

	"dungeonescape/core/rules"
)

// Change is something that is about to happen, which modifiers may change.
type Change struct {
	What      rules.Modifier
	ID, Cause string
	// Member is the ID of the member concerned, or 0.
	Member int

	// Scripts is the part of Parts.Modifiers[What] that [Scripts.Modify] is to run.
	Scripts rules.ScriptRange

	// The constants of Modifier say which of these numbers each kind of change uses.
	W, D, A, C                   float64
	Hits, Blows, Might           float64
	Fullness, BreakChance, Kg    float64
	Count, Price, Amount         float64
	Chance, Loss                 float64
	Gold, Ingredients, KeyChance float64
}

// Number returns the field that scripts know by a name, or nil if there is none.
func (c *Change) Number(name string) *float64 {
	switch name {
	case "w":
		return &c.W
	case "d":
		return &c.D
	case "a":
		return &c.A
	case "c":
		return &c.C
	case "hits":
		return &c.Hits
	case "blows":
		return &c.Blows
	case "might":
		return &c.Might
	case "fullness":
		return &c.Fullness
	case "break_chance":
		return &c.BreakChance
	case "kg":
		return &c.Kg
	case "count":
		return &c.Count
	case "price":
		return &c.Price
	case "amount":
		return &c.Amount
	case "chance":
		return &c.Chance
	case "loss":
		return &c.Loss
	case "gold":
		return &c.Gold
	case "ingredients":
		return &c.Ingredients
	case "key_chance":
		return &c.KeyChance
	}
	return nil
}

// wholeBetween rounds a modified number down, and keeps it within bounds.
func wholeBetween(n float64, least, most int) int {
	return int(max(float64(least), min(math.Floor(n), float64(most))))
}

// asCount turns a modified number into a count of things.
func asCount(n float64) int { return wholeBetween(n, 0, rules.MaxCount) }

// modifies reports whether any modifier in force changes what, so that callers can skip building a Change.
func (s *situation) modifies(what rules.Modifier) bool {
	all := s.content.Steps[what]
	for i := range all {
		if s.takesStep(&all[i]) {
			return true
		}
	}
	return false
}

func (s *situation) takesStep(m *rules.Step) bool {
	return (m.Thing < 0 || s.counts[m.Thing] > 0) && s.hasOwner(m)
}

func (s *situation) hasOwner(m *rules.Step) bool {
	for i := range m.Owners {
		if s.applies(&m.Owners[i]) {
			return s.game.halt == nil
		}
	}
	return false
}

// modify lets the adjustments and scripts in force change c. A script that fails changes nothing.
func (s *situation) modify(c *Change) {
	all := s.content.Steps[c.What]
	for i := range all {
		switch m := &all[i]; {
		case !s.takesStep(m):
		case m.Adjustment != nil:
			s.adjust(m.Adjustment, c)
		default:
			s.runScripts(m.Scripts, c)
		}
	}
}

func (s *situation) runScripts(scripts rules.ScriptRange, c *Change) {
	c.Scripts = scripts
	g := s.forScripts()
	changed, err := g.scripts.Modify(g, *c)
	*c = changed
	s.failed(g, err)
}

// modified returns a change as the modifiers in force leave it.
func (g *Game) modified(c Change) Change {
	if len(g.content.Steps[c.What]) > 0 {
		g.now().modify(&c)
	}
	return c
}

// adjust applies an adjustment to a change, if its conditions hold.
func (s *situation) adjust(a *rules.ReadyAdjustment, c *Change) {
	switch {
	case len(a.CauseIDs) > 0 && !slices.Contains(a.CauseIDs, c.Cause), len(a.ThingIDs) > 0 && !slices.Contains(a.ThingIDs, c.ID), !s.passes(&a.Test, c):
		return
	case a.Odds != nil && !s.game.dice.Chance(rules.Chance(*a.Odds)):
		return
	}
	count, every, most := 1.0, rules.FigureOr(a.Every, 1), rules.FigureOr(a.Most, math.Inf(1))
	if a.Counted.Measure != rules.CountNothing {
		count = s.count(&a.Counted, c)
	}
	if a.ShortOf != nil {
		count = *a.ShortOf - count
		if count <= 0 {
			return
		}
	}
	number := c.Number(a.Target.Number)
	n := *number
	if a.Set != nil {
		n = 0
		if number == &c.Blows {
			n = c.Blows - float64(s.content.UsualBlows())
		}
	}
	if a.Set != nil || a.Add != nil {
		n += min(most, rules.FigureOr(a.Set, 0)+rules.FigureOr(a.Add, 0)*count/every)
	}
	if a.Percent != nil {
		n = n * (100 + min(most, *a.Percent*count/every)) / 100
	}
	n = max(n*rules.FigureOr(a.Times, 1), rules.FigureOr(a.Least, -rules.MaxCount))
	switch a.Round {
	case "down":
		n = math.Floor(n)
	case "up":
		n = math.Ceil(n)
	case "nearest":
		n = math.Floor(n + 0.5)
	}
	*number = min(n, rules.MaxCount)
}
