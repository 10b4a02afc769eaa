package core

func followInvestigate(g *Game, _ []string) (*Prompt, error) {
	switch g.here().id {
	case SpaceExplored, SpaceRoom, SpaceExit:
		return nil, refuse("already_explored")
	}
	return nil, nil
}

// FoundMonster is the result of a search that meets a monster. It contains a space, so it cannot be a thing's id.
const FoundMonster = "a monster"

func (g *Game) investigate([]string) turnUse {
	g.explore(g.At)
	find := g.modified(Change{What: ModifyFind, ID: g.rollFind(), Count: 1})
	switch kind, n := g.content.Kind(find.ID), asCount(find.Count); {
	case find.ID == FoundMonster && g.monsterWanders():
		g.FightWanderer() // the fight rolls for hunger itself
		return fullTurn
	case kind == nil || n == 0:
		g.tell(Message{Key: "found_nothing"})
	case kind.ID == Keys && n == 1:
		g.Give(Keys, 1)
		g.tell(Message{Key: "found_key"})
	case kind.Group == GroupTreasures && n == 1:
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
		return Keys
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
	for i := range g.content.kinds {
		if k := &g.content.kinds[i]; k.Group == GroupTreasures && k.Enabled && k.rooms >= stage && k.rooms <= g.RoomsCleared {
			if k.rooms > stage {
				stage, kinds = k.rooms, kinds[:0]
			}
			kinds = append(kinds, i)
		}
	}
	if len(kinds) == 0 {
		return ""
	}
	return g.content.kinds[kinds[g.dice.Pick(len(kinds))]].ID
}
