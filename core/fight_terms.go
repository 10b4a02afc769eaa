package core

import (
	"math"

	"dungeonescape/core/rules"
)

// Bounds that keep the formula exact, whatever scripts ask for.
const (
	largestTerm = 1_000_000
	largestA    = 1000
)

// Terms are all that the combat formula is given.
type Terms struct {
	W int     `json:"w"`
	D int     `json:"d"`
	C int     `json:"c"`
	A float64 `json:"a"`
	// Futile is true when no attack can succeed, whatever the dice.
	Futile bool `json:"futile,omitempty"`
}

// shifts is the sum of the party's perks and the foe's traits.
type shifts struct {
	rules.Shift
	// futile is true if a trait needs a tag that nobody wields.
	futile bool
}

func (s *situation) shifts() (sum shifts) {
	var room [mostPerksOnStack]*rules.ActivePerk
	perks := s.perks(room[:0])
	for _, p := range perks {
		sum.Add(&p.Shift)
	}
	if s.foe.species == nil {
		return sum
	}
	for _, t := range s.foe.species.TraitRules {
		if t.Unless == "" || s.wieldsWith(perks, t.Unless) == 0 {
			sum.Add(&t.Shift)
		}
		if t.Weakness != "" {
			sum.W += t.WeaknessBonus * s.wieldsWith(perks, t.Weakness)
		}
		sum.futile = sum.futile || t.Needs != "" && s.wieldsWith(perks, t.Needs) == 0
	}
	return sum
}

// terms works out the terms of an attack, with bonus added to d. Menus, help, bots and the dice all use it.
func (s *situation) terms(bonus int) Terms { return s.termsAgainst(s.foe.might, bonus, s.shifts()) }

func (s *situation) termsAgainst(might, bonus int, shift shifts) Terms {
	t := s.gear()
	t.D, t.C = t.D+s.foe.bonus+bonus, might
	if shift == (shifts{}) && !s.modifies(rules.ModifyTerms) {
		return t
	}
	change := shifted(t, &shift.Shift)
	s.modify(&change)
	return Terms{
		W:      wholeBetween(change.W, 0, largestTerm),
		D:      wholeBetween(change.D, -rules.MaxCount, rules.MaxCount),
		A:      math.Round(max(1, min(change.A, largestA)*armorScale)) / armorScale,
		C:      wholeBetween(change.C, 0, largestTerm),
		Futile: shift.futile,
	}
}

// shifted returns terms after a shift, ready for the modifiers.
func shifted(t Terms, s *rules.Shift) Change {
	scaled := func(base float64, amount, percent int) float64 {
		return (base + float64(amount)) * float64(max(0, 100+percent)) / 100
	}
	return Change{
		What: rules.ModifyTerms,
		W:    math.Round(scaled(float64(t.W), s.W, s.WPercent)),
		D:    float64(t.D + s.D),
		A:    scaled(t.A, s.A, s.APercent),
		C:    math.Round(scaled(float64(t.C), s.C, s.CPercent)),
	}
}

// odds is the chance that an attack on those terms hits.
func (s *situation) odds(t Terms) rules.Chance {
	if t.Futile {
		return 0
	}
	if s.game.hasFormula() {
		g := s.forScripts()
		if odds, err := g.scripts.FormulaOdds(g, t); !s.failed(g, err) {
			return odds
		}
	}
	return s.content.Odds(t)
}

// hasFormula reports whether a script replaces the combat formula.
func (g *Game) hasFormula() bool { return g.content.Parts().Formula != nil }

// Terms returns the terms of an attack on the foe, with bonus added to d.
func (g *Game) Terms(bonus int) Terms {
	return g.now().terms(bonus)
}

// OddsOf is the chance that RollAttack succeeds.
func (g *Game) OddsOf(t Terms) rules.Chance {
	return g.now().odds(t)
}

// RollAttack rolls the combat formula once, and reports whether it hits. It deals no hit and no blow.
func (g *Game) RollAttack(t Terms) bool {
	if t.Futile {
		return false
	}
	if g.hasFormula() {
		hit, err := g.scripts.FormulaRoll(g, t)
		return g.failed(err) || hit
	}
	sides := g.rules.Combat.Sides
	return t.beats(g.dice.Roll(sides), g.dice.Roll(sides))
}

// TermsAt returns the terms against a plain rating, which has none of the foe's traits.
func (g *Game) TermsAt(rating, bonus int) Terms {
	s, plain := *g.now(), g.foe
	if plain.species != nil {
		plain.species = nil
		s = s.against(&plain)
	}
	return s.termsAgainst(rating, bonus, s.shifts())
}
