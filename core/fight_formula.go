package core

import (
	"math"

	"dungeonescape/core/rules"
)

// armorScale makes a whole number of a, so that the formula is exact.
const armorScale = 1000

// gear is the party's side of the formula, before any perk or trait.
func (s *situation) gear() Terms {
	c, members := s.content, len(s.party)
	t := Terms{A: c.Rules().Combat.Unarmored}
	if worn := min(s.counts[rules.ArmorKind], members); worn > 0 {
		t.A = float64(worn)
	}
	if s.wield(func(kind, n int) { t.W += n * (1 + c.Kinds()[kind].Bonus) }) == members {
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
