package core

import "math"

// Bounds that keep the formula exact, whatever scripts ask for.
const (
	largestTerm = 1_000_000
	largestA    = 1000
)

// Terms are all that the combat formula is given.
type Terms struct {
	W, D, C int
	A       float64
	// Futile is true when no attack can succeed, whatever the dice.
	Futile bool
}

func (t Terms) strength() Strength { return Strength{Weapons: t.W, Variety: t.D, Armor: t.A} }

// shift sums up the party's perks and the foe's traits.
func (g *Game) shift() (sum Shift, futile bool) {
	g.eachPerk(sum.add)
	if g.foe.species == nil {
		return sum, false
	}
	v := g.View()
	for _, t := range g.foe.species.traits {
		if t.Unless == "" || v.Wields(t.Unless) == 0 {
			sum.add(&t.Shift)
		}
		if t.Weakness != "" {
			sum.W += t.WeaknessBonus * v.Wields(t.Weakness)
		}
		futile = futile || t.Needs != "" && v.Wields(t.Needs) == 0
	}
	return sum, futile
}

// terms is the one source of what menus, help, bots and the dice use.
func (g *Game) terms(might, bonus int) Terms {
	s := g.strength(bonus)
	t := Terms{W: s.Weapons, D: s.Variety, A: s.Armor, C: might}
	shift, futile := g.shift()
	if shift == (Shift{}) && !futile && !g.modifies(ModifyTerms) {
		return t
	}
	scaled := func(base float64, amount, percent int) float64 {
		return (base + float64(amount)) * float64(max(0, 100+percent)) / 100
	}
	change := g.modified(Change{What: ModifyTerms, Values: [...]float64{
		math.Round(scaled(float64(t.W), shift.W, shift.WPercent)), float64(t.D + shift.D),
		scaled(t.A, shift.A, shift.APercent), math.Round(scaled(float64(t.C), shift.C, shift.CPercent)),
	}})
	return Terms{
		W: change.whole(0, 0, largestTerm), D: change.whole(1, -MaxCount, MaxCount), C: change.whole(3, 0, largestTerm), Futile: futile,
		A: math.Round(max(1, min(change.Values[2], largestA)*armorScale)) / armorScale,
	}
}

// Terms are those of an attack on the foe, with bonus added to d.
func (g *Game) Terms(bonus int) Terms { return g.terms(g.foe.might, bonus) }

// OddsOf is the chance that RollAttack succeeds.
func (g *Game) OddsOf(t Terms) Chance {
	if t.Futile {
		return 0
	}
	if g.content.parts.Formula != nil && g.extensions != nil {
		if odds, err := g.extensions.FormulaOdds(g, t); !g.failed(err) {
			return odds
		}
	}
	return g.content.Odds(t.strength(), t.C)
}

// RollAttack rolls the combat formula once. Nothing follows from it.
func (g *Game) RollAttack(t Terms) bool {
	if t.Futile {
		return false
	}
	if g.content.parts.Formula != nil && g.extensions != nil {
		hit, err := g.extensions.FormulaRoll(g, t)
		return g.failed(err) || hit
	}
	sides := g.rules.Combat.Sides
	return t.strength().beats(t.C, g.dice.Roll(sides), g.dice.Roll(sides))
}

// termsAt is for a bare rating, which has none of the foe's traits.
func (g *Game) termsAt(rating, bonus int) Terms {
	species := g.foe.species
	g.foe.species = nil
	t := g.terms(rating, bonus)
	g.foe.species = species
	return t
}

// Odds is the chance that Clash succeeds.
func (g *Game) Odds(rating, bonus int) Chance { return g.OddsOf(g.termsAt(rating, bonus)) }

// Clash rolls the combat formula once against a bare rating, with bonus added to d. Nothing follows from it.
func (g *Game) Clash(rating, bonus int) bool { return g.RollAttack(g.termsAt(rating, bonus)) }
