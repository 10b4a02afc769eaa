package core

import (
	"math"

	"dungeonescape/core/rules"
)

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
	stock := make([]int, len(c.Kinds()))
	for i, k := range c.Kinds() {
		stock[i] = held[k.ID]
	}
	return c.strength(members, stock)
}

// wield hands out one weapon to each member, best first. It calls visit for
// each batch of n weapons of one kind, and returns how many types are in hand.
func (c *Content) wield(members int, stock []int, visit func(kind, n int)) (types int) {
	for first := 0; first < len(c.Weapons) && members > 0; {
		end := first
		for end < len(c.Weapons) && c.Kinds()[c.Weapons[end]].Bonus == c.Kinds()[c.Weapons[first]].Bonus {
			end++
		}
		// Among equal bonuses, one of each type is taken before any second.
		for _, kind := range c.Weapons[first:end] {
			if stock[kind] > 0 && members > 0 {
				members, types = members-1, types+1
				visit(kind, 1)
			}
		}
		for _, kind := range c.Weapons[first:end] {
			if n := min(stock[kind]-1, members); n > 0 {
				members -= n
				visit(kind, n)
			}
		}
		first = end
	}
	return types
}

func (c *Content) strength(members int, stock []int) Strength {
	s := Strength{Armor: c.Rules().Combat.Unarmored}
	if worn := min(stock[rules.ArmorKind], members); worn > 0 {
		s.Armor = float64(worn)
	}
	if c.wield(members, stock, func(kind, n int) { s.Weapons += n * (1 + c.Kinds()[kind].Bonus) }) == members {
		s.Variety = c.Rules().Combat.VarietyBonus
	}
	return s
}

// beats is the combat formula, (r1*w + d) - (r2*c)/a > 0, multiplied through by a.
func (s Strength) beats(rating, r1, r2 int) bool {
	return s.attack(r1) > r2*rating*armorScale
}

// attack is the party's side of beats.
func (s Strength) attack(r1 int) int {
	return (r1*s.Weapons + s.Variety) * int(math.Round(s.Armor*armorScale))
}

// Odds is the exact chance that an attack of that strength beats a rating.
func (c *Content) Odds(s Strength, rating int) rules.Chance {
	sides, wins := c.Rules().Combat.Sides, 0
	// A higher r1 beats every r2 that a lower one beats, so r2 carries on from where it was.
	for r1, r2 := 1, 0; r1 <= sides; r1++ {
		for attack := s.attack(r1); r2 < sides && attack > (r2+1)*rating*armorScale; {
			r2++
		}
		wins += r2
	}
	return rules.Chance(100*wins) / rules.Chance(sides*sides)
}
