package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// These methods run one piece of a game outside the turn loop, to try, test
// or check a script.

// Rehearse readies a new game without its opening. It asks for no names and opens no merchant,
// but it runs the start handlers. Without callings, the members are all alike.
func (g *Game) Rehearse(callings bool) {
	g.scripts.Forget()
	g.Opened = true
	g.nameParty(false)
	if callings {
		g.dealCallings()
	}
	g.fire(Occasion{Hook: rules.OnStart, Cell: g.At})
}

// RehearseMisfortune runs a misfortune. The script is told that a key was used this turn if keyUsed is true.
func (g *Game) RehearseMisfortune(id string, keyUsed bool) {
	g.turn.keyUsed = keyUsed
	g.misfortune(id)
}

// RehearseDraw reports what scripts make of a roll for a misfortune that draws id: which one is to happen, or ""
// for none, and at what chance. The roll follows the action called after, or a fight in a room if that is "room".
func (g *Game) RehearseDraw(id string, chance rules.Chance, after string, keyUsed bool) (string, rules.Chance) {
	g.turn.keyUsed = keyUsed
	// One rehearsal must not remember another.
	defer func(data []rules.Field) { g.Data.Fields = data }(slices.Clone(g.Data.Fields))
	chance = rules.Chance(g.modified(Change{What: rules.ModifyMisfortuneChance, Chance: float64(chance), Cause: after}).Chance)
	return g.modified(Change{What: rules.ModifyMisfortune, ID: id, Cause: after}).ID, chance
}

// RehearseBossPhase runs one phase against the boss, with no spoils or losses after it.
func (g *Game) RehearseBossPhase(id string) Outcome {
	defer g.face(bareFoe(g.content.Boss()))()
	return g.bossPhase(id)
}

// RehearseAction asks for an action's arguments and runs it, wherever the
// party stands. It reports whether the action's condition held.
func (g *Game) RehearseAction(id string) (offered bool) {
	a := g.content.actions[id]
	option := a.option
	if !g.offered(a, &option) {
		return false
	}
	words := []string{id}
	next, err := followAction(g, words)
	if refusal, ok := err.(*Refusal); ok {
		g.dialogue.player.Refuse(refusal)
		return true
	}
	if next != nil {
		next.chosen, next.follow = words, followAction
		words = g.ask(*next)
	}
	if !g.failed(err) && words != nil {
		g.act(option, words[1:])
	}
	return true
}

// Offers reports whether the menu of a cell's kind of space has an action.
func (g *Game) Offers(cell int, id string) bool {
	return slices.Contains(g.menuAt(cell).actions, g.content.actions[id])
}

// RehearseTurn plays one whole turn.
func (g *Game) RehearseTurn() {
	g.startTurn()
	g.playTurn()
}
