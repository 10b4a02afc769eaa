package core

import "dungeonescape/core/rules"

func followInvestigate(g *Game, _ []string) (*Prompt, error) {
	switch g.here().ID {
	case rules.SpaceExplored, rules.SpaceRoom, rules.SpaceExit:
		return nil, refuse("already_explored")
	}
	return nil, nil
}

// FoundMonster is the result of a search that meets a monster. It contains a space, so it cannot be a thing's id.
const FoundMonster = "a monster"

func (g *Game) investigate([]string) turnUse {
	g.explore(g.At)
	find := g.modified(Change{What: rules.ModifyFind, ID: g.rollFind(), Count: 1})
	switch kind, n := g.content.Kind(find.ID), asCount(find.Count); {
	case find.ID == FoundMonster && g.monsterWanders():
		g.FightWanderer() // the fight rolls for hunger itself
		return fullTurn
	case kind == nil || n == 0:
		g.tell(Message{Key: "found_nothing"})
	case kind.ID == rules.Keys && n == 1:
		g.Give(rules.Keys, 1)
		g.tell(Message{Key: "found_key"})
	case kind.Group == rules.GroupTreasures && n == 1:
		g.Give(kind.ID, 1)
		g.tell(Message{Key: "found_treasure", Item: kind.ID, Total: kind.Price})
	default:
		g.tell(Message{Key: "found_thing", Item: kind.ID, Count: g.Give(kind.ID, n)})
	}
	if h := g.rules.Hunger; h != nil {
		g.hunger(h.InvestigateChance, "investigate")
	}
	return fullTurn
}

// rollFind returns the id of a thing, or FoundMonster, or "" for nothing.
func (g *Game) rollFind() string {
	switch r, roll := g.rules.Investigate, g.dice.percent(); {
	case roll < r.KeyChance:
		return rules.Keys
	case roll < r.KeyChance+r.TreasureChance:
		return g.DrawTreasure()
	case roll < r.KeyChance+r.TreasureChance+r.MonsterChance && g.monsterWanders():
		return FoundMonster
	}
	return ""
}

// DrawTreasure draws among the treasures of the latest stage that the party has reached. It is "" if there is none.
func (g *Game) DrawTreasure() string {
	var buffer [8]int
	stage, kinds := 0, buffer[:0]
	for i := range g.content.Kinds() {
		if k := &g.content.Kinds()[i]; k.Group == rules.GroupTreasures && k.Enabled && k.Rooms >= stage && k.Rooms <= g.RoomsCleared {
			if k.Rooms > stage {
				stage, kinds = k.Rooms, kinds[:0]
			}
			kinds = append(kinds, i)
		}
	}
	if len(kinds) == 0 {
		return ""
	}
	return g.content.Kinds()[kinds[g.dice.Pick(len(kinds))]].ID
}
