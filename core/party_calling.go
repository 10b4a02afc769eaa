package core

import "slices"

// dealCallings gives each member one, and repeats none while others remain.
func (g *Game) dealCallings() {
	if !g.rules.Party.Callings || len(g.content.callings) == 0 {
		return
	}
	dice := NewDice(g.seed, callingsStream)
	var dealt deck
	for i := range g.Party {
		if len(dealt) == len(g.content.callings) {
			dealt = nil
		}
		calling := dealt.draw(&dice, len(g.content.callings))
		dealt.remove(calling)
		g.Party[i].Calling = g.content.callings[calling]
	}
}

// WithCalling returns the index of the first living member of a calling, or -1.
func (g *Game) WithCalling(id string) int {
	return slices.IndexFunc(g.Party, func(m Member) bool { return m.Calling == id })
}

// skilled is WithCalling for one whose skill is not spent.
func (g *Game) skilled(id string) int {
	return slices.IndexFunc(g.Party, func(m Member) bool { return m.Calling == id && id != "" && !m.Spent })
}

// SetCalling gives a member an entry of [callings], or with "" none, and a skill that is ready or not.
func (g *Game) SetCalling(member int, id string, spent bool) {
	g.Party[member].Calling, g.Party[member].Spent = id, spent
}

// RestoreSkills readies every member's skill, and reports whether any was spent.
func (g *Game) RestoreSkills() (wasSpent bool) {
	for i := range g.Party {
		wasSpent, g.Party[i].Spent = wasSpent || g.Party[i].Spent, false
	}
	return wasSpent
}
