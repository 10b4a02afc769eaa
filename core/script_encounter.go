package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// DrawEncounter draws, by weight, an entry of [encounters] that suits a kind of
// space and has not happened in this game. It returns "" if none is left.
func (g *Game) DrawEncounter(space string) string {
	var left rules.Lottery
	for _, id := range g.content.Encounters {
		if e := g.rules.Encounters[id]; (e.At == "" || e.At.Has(space)) && !slices.Contains(g.Encountered, id) {
			left.Add(id, e.Weighted)
		}
	}
	if left.Total == 0 {
		return ""
	}
	return g.dice.draw(&left)
}

// Encounter plays the encounter with that id, which a script must define.
func (g *Game) Encounter(id string) {
	if !slices.Contains(g.Encountered, id) {
		g.Encountered = append(g.Encountered, id)
	}
	g.announce(EventEncounter, id)
	g.failed(g.scripts.Encounter(g, id))
	g.flushHeading()
}
