package core

// AddAnger changes the anger, which at its limit ends the game. It does
// nothing in a game without anger, or once the boss is beaten.
func (g *Game) AddAnger(change int) {
	r := g.rules.Sorcerer
	if r == nil || g.bossBeaten() {
		return
	}
	before := g.Anger
	g.Anger = max(0, min(before+change, r.AngerLimit))
	if g.Anger == r.AngerLimit {
		g.End(Lost, CauseAnger, "")
		return
	}
	for _, left := range r.Warnings {
		if mark := r.AngerLimit - left; before < mark && g.Anger >= mark {
			g.tell(Message{Key: "anger_warning", Count: r.AngerLimit - g.Anger})
			return
		}
	}
}
