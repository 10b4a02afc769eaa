package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// What a cost can be in, besides things. If a thing has one of these ids, the cost means the thing.
const (
	CostAnger = "anger"
	// CostFullness is taken from every member, but leaves each with at least 1.
	CostFullness = "fullness"
	// CostSkill is the skill of the calling that the option belongs to.
	CostSkill     = "skill"
	CostCompanion = "companion"
)

// Charge is a count of one thing.
type Charge struct {
	ID    string
	Count int
}

// Cost is what choosing an option takes.
type Cost []Charge

// priceOption lets scripts change an option's cost, and reports whether the party can pay it.
func (g *Game) priceOption(o *Option, owner rules.Owner) (affordable bool) {
	if len(o.Cost) > 0 && g.now().modifies(rules.ModifyCost) {
		cost := make(Cost, 0, len(o.Cost))
		for _, c := range o.Cost {
			if n := asCount(g.modified(Change{What: rules.ModifyCost, ID: c.ID, Cause: o.ID, Count: float64(c.Count)}).Count); n > 0 {
				cost = append(cost, Charge{c.ID, n})
			}
		}
		o.Cost = cost
	}
	return !slices.ContainsFunc(o.Cost, func(c Charge) bool { return !g.canPay(c, owner) })
}

func (g *Game) canPay(c Charge, owner rules.Owner) bool {
	if kind, ok := g.content.KindIndex[c.ID]; ok {
		return g.pack.counts[kind] >= c.Count
	}
	switch r := g.rules.Sorcerer; c.ID {
	case CostAnger:
		return r == nil || g.bossBeaten() || g.Anger+c.Count < r.AngerLimit
	case CostSkill:
		return g.skilled(owner.ID) >= 0
	case CostCompanion:
		return len(g.Party) > c.Count
	}
	return true
}

// pay takes a cost, and returns a function that refunds it. A refund does not bring
// back a companion, and does not undo anything else that has happened since.
func (g *Game) pay(cost Cost, owner rules.Owner) (refund func()) {
	if len(cost) == 0 {
		return func() {}
	}
	party, anger := slices.Clone(g.Party), g.Anger
	for _, c := range cost {
		g.payCharge(c, owner)
	}
	paid, angered := slices.Clone(g.Party), max(0, g.Anger-anger)
	return func() {
		g.Anger = max(0, g.Anger-angered)
		for _, after := range paid {
			was, i := slices.IndexFunc(party, func(m Member) bool { return m.ID == after.ID }), g.MemberIndex(after.ID)
			if was < 0 || i < 0 {
				continue
			}
			g.Feed(i, party[was].Fullness-after.Fullness)
			if after.Spent && !party[was].Spent {
				g.Party[i].Spent = false
			}
		}
		for _, c := range cost {
			if kind, ok := g.content.KindIndex[c.ID]; ok {
				g.pack.give(kind, c.Count)
			}
		}
	}
}

func (g *Game) payCharge(c Charge, owner rules.Owner) {
	kind, isThing := g.content.KindIndex[c.ID]
	switch {
	case isThing:
		g.pack.take(kind, c.Count)
	case c.ID == CostAnger:
		g.addAnger(c.Count, "cost")
	case c.ID == CostSkill && g.skilled(owner.ID) >= 0:
		g.Party[g.skilled(owner.ID)].Spent = true
	case c.ID == CostFullness:
		for i, m := range g.Party {
			g.Feed(i, -max(0, min(c.Count, m.Fullness-1)))
		}
	case c.ID == CostCompanion:
		for range c.Count {
			g.loseCompanion("cost")
		}
	}
}

// Option returns the option with that id, or nil if the prompt has none.
func (p *Prompt) Option(id string) *Option { return optionOf(p.Options, id) }

func optionOf(options []Option, id string) *Option {
	for i := range options {
		if options[i].ID == id {
			return &options[i]
		}
	}
	return nil
}
