package check

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
)

type partyState struct {
	name  string
	apply func(g *core.Game)
}

var partyStates = []partyState{
	{"equipped", equip},
	{"poor", strip},
	{"starving", func(g *core.Game) {
		equip(g)
		for i := range g.Party {
			g.Feed(i, i%2-g.Party[i].Fullness)
		}
	}},
	{"down to two members", func(g *core.Game) {
		equip(g)
		// Don't use LoseMember, whose handlers could revive the members.
		for _, m := range g.Party[min(2, len(g.Party)):] {
			g.Fallen, g.Graves = append(g.Fallen, m.Name), append(g.Graves, m)
		}
		g.Party = g.Party[:min(2, len(g.Party))]
	}},
	{"rich and well travelled", func(g *core.Game) {
		for _, kind := range g.Content().Kinds() {
			if kind.Enabled && (kind.Group != rules.GroupItems || kind.Listed) {
				g.Give(kind.ID, 1000)
			}
		}
		g.Explored, g.NPCsWon, g.MonstersDefeated, g.Turn = 100, 5, 20, 100
		if r := g.Content().Rules().Sorcerer; r != nil {
			g.AddAnger(r.AngerLimit - 2)
		}
	}},
}

// stateFor gives each state to two runs in a row, so that both bots meet it.
func stateFor(run int) partyState { return partyStates[run/2%len(partyStates)] }

// equip gives a party what it might hold in the middle of a game.
func equip(g *core.Game) {
	members, weapons := len(g.Party), 0
	kinds := g.Content().Kinds()
	for _, kind := range kinds {
		switch {
		case !kind.Enabled:
		case kind.Group == rules.GroupWeapons && (kind.Bonus > 0 || weapons == len(g.Content().Rules().Weapons)-1):
			g.Give(kind.ID, members)
		case kind.Group == rules.GroupWeapons:
			weapons++
		case kind.ID == rules.Armor:
			g.Give(kind.ID, members)
		case kind.ID == rules.Ingredients:
			g.Give(kind.ID, 10*members)
		case kind.ID == rules.Keys && g.Rooms == 0, kind.ID == rules.Gold, kind.Group == rules.GroupRelics, kind.Group == rules.GroupItems && !kind.Listed:
		case kind.Group == rules.GroupItems || g.View().Count(kind.Group) == 0:
			g.Give(kind.ID, 1)
		}
	}
}

// strip takes away everything the party holds, except an adventure's unlisted counters, such as health.
func strip(g *core.Game) {
	for _, kind := range g.Content().Kinds() {
		if kind.Listed {
			g.Take(kind.ID, rules.MaxCount)
		}
	}
}
