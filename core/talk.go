package core

func (g *Game) talk([]string) cost {
	cell := g.At
	solved := g.solveOneOf(&g.content.npcPuzzles)
	switch {
	case g.Over():
	case solved:
		g.NPCsWon++
		g.tell(Message{Key: "npc_won"})
		if g.rules.Merchant != nil && g.confirm(Message{Key: "ask_trade"}) {
			g.Trade()
		}
	case g.monsterWanders():
		g.tell(Message{Key: "npc_summons"})
		g.FightWanderer()
	default:
		g.tell(Message{Key: "npc_summons_nothing"})
	}
	g.SetSpace(cell, SpaceExplored)
	return fullTurn
}

// DrawRiddle returns a riddle, and repeats none while unused ones remain.
// It returns nil if the content has none.
func (g *Game) DrawRiddle() *Riddle {
	all := g.content.parts.Riddles
	if len(all) == 0 {
		return nil
	}
	if len(g.riddles) == len(all) {
		g.riddles = nil
	}
	i := g.riddles.draw(&g.dice, len(all))
	g.riddles.remove(i)
	return &all[i]
}
