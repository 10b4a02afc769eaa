package core

// cost is what an action leaves for the turn loop to do.
type cost uint8

const (
	noTurn    cost = iota
	quietTurn      // a turn with no misfortune roll, or one that rolled its own
	fullTurn
)

func (g *Game) playTurn() {
	g.keyUsed, g.turnSpent, g.drawn = false, false, 0
	for i := range g.Effects {
		g.Effects[i].fresh = false
	}
	words := g.askSimple(Prompt{ID: PromptAction, Text: Message{Key: "ask_action"}, Options: g.actionMenu(), follow: followAction})
	if words == nil {
		return
	}
	if d, ok := ParseDirection(words[0]); ok {
		g.finishTurn(g.move(d), ActionMove)
		return
	}
	chosen := *optionOf(g.prompt.Options, words[0])
	g.finishTurn(g.act(chosen, words[1:]), chosen.ID)
}

// SpendTurn makes what is being done take a turn, even if it is then called off.
func (g *Game) SpendTurn() { g.turnSpent = true }

func (g *Game) finishTurn(spent cost, action string) {
	if g.turnSpent && spent == noTurn {
		spent = quietTurn
	}
	if spent != noTurn {
		g.Turn++
		if spent == fullTurn {
			g.rollMisfortune(g.rules.Turn.MisfortuneChance, action)
		}
		g.roam()
		if !g.Over() {
			g.fire(Occasion{Hook: OnTurn, Cell: g.At})
		}
		g.starve()
		g.ageEffects()
	}
	if !g.Over() && g.here().id == SpaceExit && g.RoomsCleared == g.Rooms {
		g.End(Won, CauseEscaped, "")
	}
}

func (g *Game) rollMisfortune(chance Chance, after string) {
	if g.content.misfortunes.total == 0 || g.Over() {
		return
	}
	chance = Chance(g.modified(Change{What: ModifyMisfortuneChance, Values: [4]float64{float64(chance)}, Cause: after}).Values[0])
	if !g.dice.Chance(chance) {
		return
	}
	drawn := g.modified(Change{What: ModifyMisfortune, ID: g.content.misfortunes.draw(&g.dice), Cause: after})
	if drawn.ID != "" && !g.Over() {
		g.misfortune(drawn.ID)
	}
}
