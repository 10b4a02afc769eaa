package core

import (
	"math"

	"dungeonescape/core/rules"
)

// armorScale makes a whole number of a, so that the formula is exact.
const armorScale = 1000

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

// gear is the party's side of the formula, before any perk or trait.
func (s *situation) gear() Terms {
	c, members := s.content, len(s.party)
	t := Terms{A: c.Rules().Combat.Unarmored}
	if worn := min(s.counts[rules.ArmorKind], members); worn > 0 {
		t.A = float64(worn)
	}
	if c.wield(members, s.counts, func(kind, n int) { t.W += n * (1 + c.Kinds()[kind].Bonus) }) == members {
		t.D = c.Rules().Combat.VarietyBonus
	}
	return t
}

// beats is the combat formula, (r1*w + d) - (r2*c)/a > 0, multiplied through by a.
func (t Terms) beats(r1, r2 int) bool { return t.attack(r1) > r2*t.C*armorScale }

// attack is the party's side of beats.
func (t Terms) attack(r1 int) int { return (r1*t.W + t.D) * int(math.Round(t.A*armorScale)) }

// Odds is the exact chance that the formula gives an attack on those terms.
func (c *Content) Odds(t Terms) rules.Chance {
	sides, wins := c.Rules().Combat.Sides, 0
	// A higher r1 beats every r2 that a lower one beats, so r2 carries on from where it was.
	for r1, r2 := 1, 0; r1 <= sides; r1++ {
		for attack := t.attack(r1); r2 < sides && attack > (r2+1)*t.C*armorScale; {
			r2++
		}
		wins += r2
	}
	return rules.Chance(100*wins) / rules.Chance(sides*sides)
}
