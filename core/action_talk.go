package core

import "dungeonescape/core/rules"

// TalkCost is what speaking to a stranger costs now, before any modifier. It is nil if that is free.
func (v View) TalkCost() (cost Cost) {
	g := v.g
	if fee := g.pack.counts[rules.GoldKind] * g.content.merchant().FeePercent / 100; fee > 0 {
		cost = append(cost, Charge{rules.Gold, fee})
	}
	if r := g.rules.Sorcerer; r != nil && r.AngerPerTalk > 0 && !g.bossBeaten() {
		cost = append(cost, Charge{CostAnger, r.AngerPerTalk})
	}
	return cost
}

func (g *Game) talk([]string) turnUse {
	cell := g.At
	solved := g.solveOneOf(&g.content.NpcPuzzles)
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
	g.SetSpace(cell, rules.SpaceExplored)
	return fullTurn
}

// WinOver makes a friend of a stranger, who offers to trade.
func (g *Game) WinOver() {
	g.NPCsWon++
	g.tell(Message{Key: "npc_won"})
	g.fire(Occasion{Hook: rules.OnWonOver})
	if g.rules.Merchant != nil && g.confirm(Message{Key: "ask_trade"}) {
		g.Trade()
	}
}

// DrawRiddle returns a riddle, and repeats none while unused ones remain.
// It returns nil if the content has none.
func (g *Game) DrawRiddle() *rules.Riddle {
	all := g.content.Riddles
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
