package core

import "slices"

// dealCallings gives each member a calling. None is dealt twice until all have been dealt.
func (g *Game) dealCallings() {
	if !g.rules.Party.Callings || len(g.content.Callings) == 0 {
		return
	}
	dice := NewDice(g.seed, callingsStream)
	var dealt deck
	for i := range g.Party {
		if len(dealt) == len(g.content.Callings) {
			dealt = nil
		}
		calling := dealt.draw(&dice, len(g.content.Callings))
		dealt.remove(calling)
		g.Party[i].Calling = g.content.Callings[calling]
	}
}

// WithCalling returns the index of the first living member of a calling, or -1.
func (g *Game) WithCalling(id string) int { return withCalling(g.Party, id) }

func withCalling(party []Member, id string) int {
	return slices.IndexFunc(party, func(m Member) bool { return m.Calling == id })
}

// skilled returns the index of the first member of a calling whose skill is ready, or -1.
func (g *Game) skilled(id string) int {
	return slices.IndexFunc(g.Party, func(m Member) bool { return m.Calling == id && id != "" && !m.Spent })
}

// SetCalling gives a member an entry of [callings], or no calling if id is "". Spent says whether its skill has been used.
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
