package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// AddAnger changes the anger, which at its limit ends the game. It does
// nothing in a game without anger, or once the boss is beaten.
func (g *Game) AddAnger(change int) { g.addAnger(change, "script") }

func (g *Game) addAnger(change int, cause string) {
	r := g.rules.Sorcerer
	if r == nil || g.bossBeaten() {
		return
	}
	if g.now().modifies(rules.ModifyAnger) {
		change = wholeBetween(g.modified(Change{What: rules.ModifyAnger, Amount: float64(change), Cause: cause}).Amount, -rules.MaxCount, rules.MaxCount)
	}
	before := g.Anger
	g.Anger = max(0, min(before+change, r.AngerLimit))
	if g.Anger == r.AngerLimit {
		g.End(Lost, CauseAnger, "")
		return
	}
	if slices.ContainsFunc(r.Warnings, func(left int) bool { return before < r.AngerLimit-left && g.Anger >= r.AngerLimit-left }) {
		g.tell(Message{Key: "anger_warning", Count: r.AngerLimit - g.Anger})
	}
	if g.Anger != before && !g.Over() {
		g.fire(Occasion{Hook: rules.OnAnger, ID: cause, Count: g.Anger - before})
	}
}
