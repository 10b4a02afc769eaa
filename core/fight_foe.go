package core

import (
	"cmp"

	"dungeonescape/core/rules"
)

// Foe is a monster as it stands in a fight.
type Foe struct {
	rules.Monster
	// ID is that of the entry of [monsters] that describes it, or "".
	ID     string
	Traits []string
	// Phase is the boss phase that it is fought in, or "".
	Phase string
	// Rounds is false for a fight of one roll.
	Rounds, InRoom bool
	// Hits is how many more the party must deal to win, and Blows is how many more would defeat it. Round counts from 1.
	Hits, Blows, Round int
	// Intent is its announced move. The ID is empty if it has none.
	Intent Intent
	// Lines are what scripts have added to the fight's panel.
	Lines []Line
}

// foe is the monster being fought. Its Rating is 0 between fights.
type foe struct {
	Foe
	species         *rules.Breed
	moves           []rules.ListedMove
	might, mostHits int
	bonus           int
	way             rules.Way
	// benched counts, by kind, the weapons that the party has put down to fight it. It is nil unless pickWeapons has chosen some.
	benched []int
	// inRounds is true while the rounds are being played, and left is true once the monster has run away.
	inRounds, left bool
	// unannounced is true for a move that the party had no chance to answer. Such a move never kills.
	unannounced bool
	// bare is true for a foe that is only a name and a rating. Such a fight is always one roll.
	bare bool
	move *rules.ListedMove
	// spent is true once this round's move has landed or has been prevented.
	spent bool
}

// Foe returns the monster being fought, if there is one.
func (g *Game) Foe() (rules.Monster, bool) { return g.foe.Monster, g.foe.Rating > 0 }

// Foe returns the monster being fought, or nil.
func (v View) Foe() *Foe {
	if v.g.foe.Rating == 0 {
		return nil
	}
	return &v.g.foe.Foe
}

// AddFightBonus adds to d in the formula, for the rest of this fight.
func (g *Game) AddFightBonus(n int) {
	g.foe.bonus = max(-rules.MaxCount, min(g.foe.bonus+n, rules.MaxCount))
}

// bareFoe is a foe that has only a name and a rating, and is fought in one roll.
func bareFoe(m rules.Monster) foe {
	return foe{Foe: Foe{Monster: m, Hits: 1, Blows: 1, Round: 1}, might: m.Rating, mostHits: 1, bare: true}
}

// plainBreed stands for the entry of a monster that has none.
var plainBreed = rules.Breed{Species: rules.Species{MightPercent: 100}}

// foeOf is a monster with the hits, might, traits and moves that the rules give it. The species may be nil.
func (c *Content) foeOf(m rules.Monster, s *rules.Breed) foe {
	f := bareFoe(m)
	f.bare = false
	if s != nil {
		f.species, f.ID, f.Traits = s, s.ID, s.TraitIDs
	}
	if r := c.Rules().Fights; r != nil {
		s := cmp.Or(s, &plainBreed)
		f.Rounds, f.Blows, f.moves = true, r.Blows, s.Drawable
		f.Hits = cmp.Or(s.Hits, rules.UsualAt(r.Hits, m.Rating, 1))
		f.might = cmp.Or(s.Might, rules.UsualAt(r.Might, m.Rating, m.Rating)) * s.MightPercent / 100
		if f.moves == nil {
			f.moves = c.UsualMoves
		}
	}
	return f
}

func (c *Content) listedFoe(m rules.Monster) foe { return c.foeOf(m, c.Breeds[c.Parts().Species[m]]) }

// phaseFoe is the boss as he is in one phase.
func (c *Content) phaseFoe(phase string) foe {
	boss := c.Boss()
	form := c.PhaseForms[phase]
	if form == nil {
		form = c.Breeds[c.Parts().Species[boss]]
	}
	f := c.foeOf(boss, form)
	f.Phase = phase
	return f
}

// face makes f the foe. It returns a function that brings back the previous foe, since one fight can start inside another.
func (g *Game) face(f foe) (end func()) {
	outer := g.foe
	g.foe = f
	return func() { g.foe = outer }
}

// measureUp lets perks, traits and scripts change the foe's hits, blows and might as a fight starts.
// It returns the shifts, since a forecast needs them next.
func (s *situation) measureUp() shifts {
	s.pickWeapons()
	f, shift := s.foe, s.shifts()
	if f.Rounds {
		f.Blows = max(1, f.Blows+shift.Blows)
	}
	if !f.bare && s.modifies(rules.ModifyFoe) {
		change := Change{What: rules.ModifyFoe, Hits: float64(f.Hits), Blows: float64(f.Blows), Might: float64(f.might)}
		s.modify(&change)
		f.Hits, f.Blows = wholeBetween(change.Hits, 1, largestTerm), wholeBetween(change.Blows, 1, largestTerm)
		f.might = wholeBetween(change.Might, 0, largestTerm)
		f.Rounds = f.Rounds || f.Hits+f.Blows > 2
	}
	f.mostHits = f.Hits
	return shift
}
