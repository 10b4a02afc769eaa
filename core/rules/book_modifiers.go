package rules

import (
	"cmp"
	"slices"
)

// ModifierScript is a script that modifies something, and where it stands in the order of all modifiers.
type ModifierScript struct {
	Owner    Owner
	ID       string
	Priority int
}

// Step is one step in changing a number: an adjustment from the rules, or a run of scripts.
type Step struct {
	id       string
	priority int
	// The step is taken if any of Owners is in force. An adjustment has one owner, and a run has one for each script.
	Owners []OwnerRef
	// Thing is the kind that owns an adjustment, or else -1. Most steps are of relics that are not held, and this finds that quickly.
	Thing      int
	Adjustment *ReadyAdjustment
	Scripts    ScriptRange
}

// ReadyAdjustment is an Adjustment, ready for play.
type ReadyAdjustment struct {
	Adjustment
	Target   Target
	Counted  Counter
	Test     Test
	CauseIDs []string
	ThingIDs []string
}

// indexModifiers puts the rules' adjustments and the scripts' modifiers in one order: by priority, and then by id.
func (c *Book) indexModifiers() {
	for what, scripts := range c.parts.Modifiers {
		for i, s := range scripts {
			c.Steps[what] = append(c.Steps[what], Step{id: s.ID, priority: s.Priority, Thing: -1, Owners: []OwnerRef{c.RefTo(s.Owner)}, Scripts: ScriptRange{i, i + 1}})
		}
	}
	targets := Targets()
	for _, key := range sortedIDs(c.rules.Behaviours) {
		for _, target := range targets {
			// A script with the entry's key as its id replaces the entry's own adjustments of that kind.
			replaced := slices.ContainsFunc(c.parts.Modifiers[target.What], func(s ModifierScript) bool { return s.ID == key })
			if a, ok := c.rules.Behaviours[key].Modify[target.Name]; ok && !replaced {
				c.Steps[target.What] = append(c.Steps[target.What], c.modifierFor(key, target, a))
			}
		}
	}
	for what, all := range c.Steps {
		slices.SortStableFunc(all, func(a, b Step) int { return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.id, b.id)) })
		c.Steps[what] = joinScripts(all)
	}
}

func (c *Book) modifierFor(key string, target Target, a Adjustment) Step {
	ready := &ReadyAdjustment{Adjustment: a, Target: target, Test: c.TestFor(a.Condition), CauseIDs: a.Causes.List(), ThingIDs: a.Things.List()}
	ready.Counted, _ = c.counterFor(a.Per, a.Fed)
	owner := c.RefTo(OwnerOf(key))
	owner.Exact = true // a monster that is like another has been given its own copy of the adjustment
	step := Step{id: key, priority: a.Priority, Thing: -1, Owners: []OwnerRef{owner}, Adjustment: ready}
	if owner.Sort == ThingOwner {
		step.Thing = owner.Kind
	}
	return step
}

// joinScripts merges neighbouring scripts into one run, so that they are called together.
func joinScripts(all []Step) (joined []Step) {
	for _, m := range all {
		if last := len(joined) - 1; last >= 0 && m.Adjustment == nil && joined[last].Adjustment == nil {
			joined[last].Owners, joined[last].Scripts.End = append(joined[last].Owners, m.Owners...), m.Scripts.End
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

// UsualBlows is how many blows defeat a party that has no perks.
func (c *Book) UsualBlows() int {
	if r := c.rules.Fights; r != nil {
		return r.Blows
	}
	return 1
}
