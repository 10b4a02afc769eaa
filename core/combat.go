package core

import "math"

// armorScale makes a whole number of a, so that the formula is exact.
const armorScale = 1000

// Strength is the party's side of the combat formula.
type Strength struct {
	// Weapons is w, and Variety is d.
	Weapons, Variety int
	// Armor is a.
	Armor float64
}

// Strength works out w, d and a for a party of that size holding those counts of things.
func (c *Content) Strength(members int, held map[string]int) Strength {
	stock := make([]int, len(c.kinds))
	for i, k := range c.kinds {
		stock[i] = held[k.ID]
	}
	return c.strength(members, stock)
}

func (c *Content) strength(members int, stock []int) Strength {
	s := Strength{Armor: c.rules.Combat.Unarmored}
	if worn := min(stock[armorKind], members); worn > 0 {
		s.Armor = float64(worn)
	}
	wielded, types := 0, 0
	for i := 0; i < len(c.weapons); {
		// Among equal bonuses, one of each type is taken before any second.
		bonus, held, distinct := c.kinds[c.weapons[i]].Bonus, 0, 0
		for ; i < len(c.weapons) && c.kinds[c.weapons[i]].Bonus == bonus; i++ {
			held += stock[c.weapons[i]]
			distinct += min(1, stock[c.weapons[i]])
		}
		taken := min(held, members-wielded)
		wielded, types, s.Weapons = wielded+taken, types+min(taken, distinct), s.Weapons+taken*(1+bonus)
	}
	if types == members {
		s.Variety = c.rules.Combat.VarietyBonus
	}
	return s
}

// beats is the combat formula, (r1*w + d) - (r2*c)/a > 0, multiplied through by a.
func (s Strength) beats(rating, r1, r2 int) bool {
	return (r1*s.Weapons+s.Variety)*int(math.Round(s.Armor*armorScale)) > r2*rating*armorScale
}

// Odds is the exact chance that an attack of that strength beats a rating.
func (c *Content) Odds(s Strength, rating int) Chance {
	sides, wins := c.rules.Combat.Sides, 0
	// A better r1 beats every r2 that a worse one does, so r2 need not start again.
	for r1, r2 := 1, 0; r1 <= sides; r1++ {
		for r2 < sides && s.beats(rating, r1, r2+1) {
			r2++
		}
		wins += r2
	}
	return Chance(100*wins) / Chance(sides*sides)
}

func (g *Game) strength(bonus int) Strength {
	s := g.content.strength(len(g.Party), g.stock)
	s.Variety += g.foe.bonus + bonus
	return s
}

// Odds is the chance that Clash succeeds.
func (g *Game) Odds(rating, bonus int) Chance { return g.content.Odds(g.strength(bonus), rating) }

// Clash rolls the combat formula once, with bonus added to d. Nothing follows from it.
func (g *Game) Clash(rating, bonus int) bool {
	sides := g.rules.Combat.Sides
	return g.strength(bonus).beats(rating, g.dice.Roll(sides), g.dice.Roll(sides))
}
