package core

import "slices"

func (g *Game) talk([]string) turnUse {
	cell := g.At
	solved := g.solveOneOf(&g.content.npcPuzzles)
	switch {
	case g.Over():
	case solved:
		g.WinOver()
	case g.monsterWanders():
		g.tell(Message{Key: "npc_summons"})
		g.FightWanderer()
	default:
		g.tell(Message{Key: "npc_summons_nothing"})
	}
	g.SetSpace(cell, SpaceExplored)
	return fullTurn
}

// WinOver makes a friend of a stranger, who offers to trade.
func (g *Game) WinOver() {
	g.NPCsWon++
	g.tell(Message{Key: "npc_won"})
	g.fire(Occasion{Hook: OnWonOver})
	if g.rules.Merchant != nil && g.confirm(Message{Key: "ask_trade"}) {
		g.Trade()
	}
}

// indexRiddles merges a question that is listed twice into one riddle with the answers of
// both. A snapshot knows a riddle by its question, so questions must be unique.
func (c *Content) indexRiddles() {
	c.riddles = make([]Riddle, 0, len(c.parts.Riddles))
	places := make(map[string]int, len(c.parts.Riddles))
	for _, r := range c.parts.Riddles {
		if i, listed := places[r.Question]; listed {
			c.riddles[i].Answers = append(c.riddles[i].Answers, r.Answers...)
			continue
		}
		places[r.Question] = len(c.riddles)
		c.riddles = append(c.riddles, Riddle{Question: r.Question, Answers: slices.Clip(r.Answers)})
	}
}

// DrawRiddle returns a riddle, and repeats none while unused ones remain.
// It returns nil if the content has none.
func (g *Game) DrawRiddle() *Riddle {
	all := g.content.riddles
	if len(all) == 0 {
		return nil
	}
	if len(g.decks.riddles) == len(all) {
		g.decks.riddles = nil
	}
	i := g.decks.riddles.draw(&g.dice, len(all))
	g.decks.riddles.remove(i)
	return &all[i]
}
