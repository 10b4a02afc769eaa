package core

import "dungeonescape/core/rules"

func (g *Game) hunger(chance rules.Chance, cause string) {
	modified := g.now().modifies(rules.ModifyHunger)
	for i := 0; i < len(g.Party); i++ {
		own, loss := chance, g.rules.Hunger.Loss
		if modified {
			change := g.modified(Change{What: rules.ModifyHunger, Chance: float64(own), Loss: float64(loss), Member: g.Party[i].ID, Cause: cause})
			own, loss = rules.Chance(change.Chance), asCount(change.Loss)
		}
		if g.dice.Chance(own) && i < len(g.Party) {
			g.Party[i].Fullness = max(0, g.Party[i].Fullness-loss)
		}
	}
}

// starve warns each member who ends a turn at 0 fullness, and kills any who was warned last turn.
func (g *Game) starve() {
	if g.rules.Hunger == nil {
		return
	}
	for i := len(g.Party) - 1; i >= 0; i-- {
		// A handler of the last death may have removed other members too.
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

func (g *Game) feedHungriest(fullness int) {
	if fullness == 0 {
		return
	}
	member := g.View().Hungriest()
	before := g.Party[member].Fullness
	now := g.Feed(member, fullness)
	g.tell(Message{Key: "fed", Name: g.Party[member].Name, Count: now - before, Total: now})
}

// Hungriest is the index of the member with the least fullness. Of several, it is the last.
func (v View) Hungriest() (member int) {
	for i := range v.g.Party {
		if v.g.Party[i].Fullness <= v.g.Party[member].Fullness {
			member = i
		}
	}
	return member
}
