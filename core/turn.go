package core

// cost is what an action leaves for the turn loop to do.
type cost uint8

const (
	noTurn    cost = iota
	quietTurn      // a turn with no misfortune roll, or one that rolled its own
	fullTurn
)

func (g *Game) playTurn() {
	g.keyUsed = false
	words := g.askSimple(Prompt{ID: PromptAction, Text: Message{Key: "ask_action"}, Options: g.actionMenu(), follow: followAction})
	if words == nil {
		return
	}
	if d, ok := ParseDirection(words[0]); ok {
		g.finishTurn(g.move(d))
		return
	}
	g.finishTurn(g.content.actions[words[0]].run(g, words[1:]))
}

func (g *Game) finishTurn(spent cost) {
	if spent != noTurn {
		g.Turn++
		if spent == fullTurn {
			g.rollMisfortune(g.rules.Turn.MisfortuneChance)
		}
		g.roam()
		if !g.Over() {
			g.fire(Occasion{Hook: OnTurn, Cell: g.At})
		}
		g.starve()
	}
	if !g.Over() && g.here().id == SpaceExit && g.RoomsCleared == g.Rooms {
		g.End(Won, CauseEscaped, "")
	}
}

func (g *Game) rollMisfortune(chance Chance) {
	if g.content.misfortunes.total > 0 && !g.Over() && g.dice.Chance(chance) {
		g.misfortune(g.content.misfortunes.draw(&g.dice))
	}
}
