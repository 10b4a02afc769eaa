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

// EncounterMenu is the first menu of an encounter, as its script words it for a new party that has all the gold and food
// that it could need. Each member is called by the name given. It is nil if the encounter shows no menu.
func (v View) EncounterMenu(id, member string) []Option {
	player := new(absentPlayer)
	g := v.g.copyFor(player)
	g.Anger, g.Data, g.Secrets, g.Effects = 0, rules.Value{}, nil, nil
	g.pack.counts[rules.GoldKind], g.pack.counts[rules.IngredientsKind] = rules.MaxCount/2, rules.MaxCount/2
	for i := range g.Party {
		g.Party[i].Name, g.Party[i].Fullness = member, g.rules.Party.Fullness
	}
	g.Encounter(id)
	return player.menu
}
