package core

func (g *Game) hunger(chance Chance) {
	for i := range g.Party {
		if m := &g.Party[i]; g.dice.Chance(chance) {
			m.Fullness = max(0, m.Fullness-g.rules.Hunger.Loss)
		}
	}
}

// starve warns those who end a turn empty, and takes those already warned.
func (g *Game) starve() {
	if g.rules.Hunger == nil {
		return
	}
	for i := len(g.Party) - 1; i >= 0; i-- {
		// A handler may have taken others since the last step.
		if i >= len(g.Party) || g.Party[i].Fullness > 0 {
			continue
		}
		if m := &g.Party[i]; m.Starving {
			g.loseMember(i, "hunger", "")
		} else if !g.Over() {
			m.Starving = true
			g.tell(Message{Key: "starving", Name: m.Name})
		}
	}
}
