package core

import "dungeonescape/core/rules"

// turnUse says how much of a turn an action took.
type turnUse uint8

const (
	noTurn    turnUse = iota
	quietTurn         // a turn with no misfortune roll, or one that has rolled its own
	fullTurn
)

// turn is what the game remembers during one turn.
type turn struct {
	// underway is true from the first answer of a turn, and all through the opening.
	underway bool
	// spent is true if a script has said that the turn counts, whatever its action returns.
	spent               bool
	keyUsed, leftPuzzle bool
	// movesDrawn counts the monsters' moves and targets that have been drawn. See pickForMove.
	movesDrawn int
}

// startTurn marks a moment between turns, when the game is all plain data.
func (g *Game) startTurn() {
	g.turn = turn{}
	for i := range g.Effects {
		g.Effects[i].fresh = false
	}
	g.scripts.Forget()
	g.history.startTurn(g)
	if journal := g.dialogue.journal; journal != nil {
		journal.Checkpoint(g)
	}
}

func (g *Game) playTurn() {
	words := g.ask(Prompt{ID: PromptAction, Text: Message{Key: "ask_action"}, Options: g.actionMenu(), follow: followAction})
	if words == nil {
		return
	}
	if d, ok := rules.ParseDirection(words[0]); ok {
		g.finishTurn(g.move(d), rules.ActionMove)
		return
	}
	chosen := *optionOf(g.dialogue.prompt.Options, words[0])
	g.finishTurn(g.act(chosen, words[1:]), chosen.ID)
}

// SpendTurn makes the current action count as a turn, even if it is then called off.
func (g *Game) SpendTurn() { g.turn.spent = true }

func (g *Game) finishTurn(spent turnUse, action string) {
	if g.turn.spent && spent == noTurn {
		spent = quietTurn
	}
	if spent != noTurn {
		g.Turn++
		if spent == fullTurn {
			g.rollMisfortune(g.rules.Turn.MisfortuneChance, action)
		}
		g.roam()
		if !g.Over() {
			g.fire(Occasion{Hook: rules.OnTurn, Cell: g.At})
		}
		g.starve()
		g.ageEffects()
	}
	if !g.Over() && g.here().ID == rules.SpaceExit && g.RoomsCleared == g.Rooms {
		g.End(Won, CauseEscaped, "")
	}
}

func (g *Game) rollMisfortune(chance rules.Chance, after string) {
	if g.content.Misfortunes.Total == 0 || g.Over() {
		return
	}
	chance = rules.Chance(g.modified(Change{What: rules.ModifyMisfortuneChance, Chance: float64(chance), Cause: after}).Chance)
	if !g.dice.Chance(chance) {
		return
	}
	drawn := g.modified(Change{What: rules.ModifyMisfortune, ID: g.dice.draw(&g.content.Misfortunes), Cause: after})
	if drawn.ID != "" && !g.Over() {
		g.misfortune(drawn.ID)
	}
}
