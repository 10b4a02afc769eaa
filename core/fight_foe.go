package core

import "cmp"

// Foe is a monster as it stands in a fight.
type Foe struct {
	Monster
	// ID is that of the entry of [monsters] that describes it, or "".
	ID     string
	Traits []string
	// Phase is the boss phase that it is fought in, or "".
	Phase string
	// Rounds is false for a fight of one roll.
	Rounds, InRoom bool
	// Hits are still needed to win, and Blows more will lose. Round counts from 1.
	Hits, Blows, Round int
	// Intent is its announced move, or has no ID.
	Intent Intent
}

// foe is the monster being fought. Its Rating is 0 between fights.
type foe struct {
	Foe
	species         *species
	moves           []move
	might, mostHits int
	bonus           int
	way             Way
	// battling is true while the rounds are being played, and left once the monster has run.
	battling, left bool
	// unannounced is true for a move that the party had no chance to answer, which kills nobody.
	unannounced bool
	// bare is true for a fight at a script's rating, which stays one roll.
	bare bool
	move *move
	// spent is true once the move has landed, or been lost, in this round.
	spent bool
}

// Foe returns the monster being fought, if there is one.
func (g *Game) Foe() (Monster, bool) { return g.foe.Monster, g.foe.Rating > 0 }

// Foe returns the monster being fought, or nil.
func (v View) Foe() *Foe {
	if v.g.foe.Rating == 0 {
		return nil
	}
	return &v.g.foe.Foe
}

// AddFightBonus adds to d in the formula, for the rest of this fight.
func (g *Game) AddFightBonus(n int) { g.foe.bonus = max(-MaxCount, min(g.foe.bonus+n, MaxCount)) }

// bareFoe is a name and a rating, settled in one roll.
func bareFoe(m Monster) foe {
	return foe{Foe: Foe{Monster: m, Hits: 1, Blows: 1, Round: 1}, might: m.Rating, mostHits: 1, bare: true}
}

// foeOf is a monster in full, as its entry, if any, describes it.
func (c *Content) foeOf(m Monster, s *species) foe {
	f := bareFoe(m)
	f.bare = false
	if s != nil {
		f.species, f.ID, f.Traits = s, s.id, s.traitIDs
	}
	if r := c.rules.Fights; r != nil {
		s := cmp.Or(s, &species{Species: Species{MightPercent: 100}})
		f.Rounds, f.Blows, f.moves = true, r.Blows, s.moves
		f.Hits = cmp.Or(s.Hits, usual(r.Hits, m.Rating, 1))
		f.might = cmp.Or(s.Might, usual(r.Might, m.Rating, m.Rating)) * s.MightPercent / 100
		if f.moves == nil {
			f.moves = c.usualMoves
		}
	}
	return f
}

func (c *Content) listedFoe(m Monster) foe { return c.foeOf(m, c.species[c.parts.Species[m]]) }

// phaseFoe is the boss as he is in one phase.
func (c *Content) phaseFoe(phase string) foe {
	boss := c.boss()
	f := c.foeOf(boss, cmp.Or(c.phaseForms[phase], c.species[c.parts.Species[boss]]))
	f.Phase = phase
	return f
}

// face starts a fight, which may be inside another, and returns its end.
func (g *Game) face(f foe) (end func()) {
	outer := g.foe
	g.foe = f
	return func() { g.foe = outer }
}

// measureUp lets perks, traits and scripts change the length of the fight just faced.
func (g *Game) measureUp() {
	f := &g.foe
	if f.Rounds {
		shift, _ := g.shift()
		f.Blows = max(1, f.Blows+shift.Blows)
	}
	if !f.bare && g.modifies(ModifyFoe) {
		change := g.modified(Change{What: ModifyFoe, Values: [4]float64{float64(f.Hits), float64(f.Blows), float64(f.might)}})
		f.Hits, f.Blows, f.might = change.whole(0, 1, largestTerm), change.whole(1, 1, largestTerm), change.whole(2, 0, largestTerm)
		f.Rounds = f.Rounds || f.Hits+f.Blows > 2
	}
	f.mostHits = f.Hits
}
