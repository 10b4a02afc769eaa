package core

import (
	"cmp"
	"math"
	"slices"
)

// ModifierScript is where one of a script's modifiers stands in the order of all modifiers.
type ModifierScript struct {
	ID       string
	Priority int
}

// modifier is one step in changing a number: an adjustment from the rules, or a run of scripts.
type modifier struct {
	id       string
	priority int
	// The step is taken if any of owners is in force. An adjustment has one owner, and a run has one for each script.
	owners     []ownerRef
	adjustment *adjustment
	scripts    ScriptRange
}

// adjustment is an Adjustment, ready for play.
type adjustment struct {
	Adjustment
	target Target
	per    counter
	test   test
	causes []string
	things []string
}

// indexModifiers puts the rules' adjustments and the scripts' modifiers in one order: by priority, and then by id.
func (c *Content) indexModifiers() {
	for what, owners := range c.parts.Modifiers {
		for i, owner := range owners {
			m := modifier{owners: []ownerRef{c.refTo(owner)}, scripts: ScriptRange{i, i + 1}}
			if places := c.parts.ModifierScripts[what]; i < len(places) {
				m.id, m.priority = places[i].ID, places[i].Priority
			}
			c.modifiers[what] = append(c.modifiers[what], m)
		}
	}
	targets := Targets()
	for _, key := range sortedIDs(c.rules.Behaviours) {
		for _, target := range targets {
			// A script with the entry's key as its id replaces the entry's own adjustments of that kind.
			replaced := slices.ContainsFunc(c.parts.ModifierScripts[target.What], func(s ModifierScript) bool { return s.ID == key })
			if a, ok := c.rules.Behaviours[key].Modify[target.Name]; ok && !replaced {
				c.modifiers[target.What] = append(c.modifiers[target.What], c.modifierFor(key, target, a))
			}
		}
	}
	for what, all := range c.modifiers {
		slices.SortStableFunc(all, func(a, b modifier) int { return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.id, b.id)) })
		c.modifiers[what] = joinScripts(all)
	}
}

func (c *Content) modifierFor(key string, target Target, a Adjustment) modifier {
	ready := &adjustment{Adjustment: a, target: target, test: c.testFor(a.Condition), causes: a.Causes.List(), things: a.Things.List()}
	ready.per, _ = c.counterFor(a.Per, a.Fed)
	owner := c.refTo(OwnerOf(key))
	owner.exact = true // a monster that is like another has been given its own copy of the adjustment
	return modifier{id: key, priority: a.Priority, owners: []ownerRef{owner}, adjustment: ready}
}

// joinScripts merges neighbouring scripts into one run, so that they are called together.
func joinScripts(all []modifier) (joined []modifier) {
	for _, m := range all {
		if last := len(joined) - 1; last >= 0 && m.adjustment == nil && joined[last].adjustment == nil {
			joined[last].owners, joined[last].scripts.End = append(joined[last].owners, m.owners...), m.scripts.End
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

// adjust applies an adjustment to a change, if its conditions hold.
func (s *situation) adjust(a *adjustment, c *Change) {
	switch {
	case len(a.causes) > 0 && !slices.Contains(a.causes, c.Cause), len(a.things) > 0 && !slices.Contains(a.things, c.ID), !s.passes(&a.test, c):
		return
	case a.Odds != nil && !s.game.dice.Chance(Chance(*a.Odds)):
		return
	}
	count, every, most := 1.0, figureOr(a.Every, 1), figureOr(a.Most, math.Inf(1))
	if a.per.measure != countNothing {
		count = s.count(&a.per, c)
	}
	if a.ShortOf != nil {
		count = *a.ShortOf - count
		if count <= 0 {
			return
		}
	}
	number := c.Number(a.target.Number)
	n := *number
	if a.Set != nil {
		n = 0
		if number == &c.Blows {
			n = c.Blows - float64(s.content.usualBlows())
		}
	}
	if a.Set != nil || a.Add != nil {
		n += min(most, figureOr(a.Set, 0)+figureOr(a.Add, 0)*count/every)
	}
	if a.Percent != nil {
		n = n * (100 + min(most, *a.Percent*count/every)) / 100
	}
	n = max(n*figureOr(a.Times, 1), figureOr(a.Least, -MaxCount))
	switch a.Round {
	case "down":
		n = math.Floor(n)
	case "up":
		n = math.Ceil(n)
	case "nearest":
		n = math.Floor(n + 0.5)
	}
	*number = min(n, MaxCount)
}

// usualBlows is how many blows defeat a party that has no perks.
func (c *Content) usualBlows() int {
	if r := c.rules.Fights; r != nil {
		return r.Blows
	}
	return 1
}
