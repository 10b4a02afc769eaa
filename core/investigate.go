package core

func followInvestigate(g *Game, _ []string) (*Prompt, error) {
	switch g.here().id {
	case SpaceExplored, SpaceRoom, SpaceExit:
		return nil, refuse("already_explored")
	}
	return nil, nil
}

func (g *Game) investigate([]string) cost {
	r := g.rules.Investigate
	g.explore(g.At)
	switch roll := g.dice.percent(); {
	case roll < r.KeyChance:
		g.give(keysKind, 1)
		g.tell(Message{Key: "found_key"})
	case roll < r.KeyChance+r.TreasureChance && g.findTreasure():
	case roll >= r.KeyChance+r.TreasureChance && roll < r.KeyChance+r.TreasureChance+r.MonsterChance && g.monsterWanders():
		g.FightWanderer() // which rolls the hunger
		return fullTurn
	default:
		g.tell(Message{Key: "found_nothing"})
	}
	if h := g.rules.Hunger; h != nil {
		g.hunger(h.InvestigateChance)
	}
	return fullTurn
}

// findTreasure draws among the treasures of the latest stage that the party has reached.
func (g *Game) findTreasure() bool {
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
		return false
	}
	kind := kinds[g.dice.Pick(len(kinds))]
	g.give(kind, 1)
	g.tell(Message{Key: "found_treasure", Item: g.content.kinds[kind].ID, Total: g.content.kinds[kind].Price})
	return true
}
