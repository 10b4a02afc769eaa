package core

import (
	"math"
	"slices"

	"dungeonescape/core/rules"
)

// mostKindsOnStack is room for the things of any usual game, so that a copy of their counts allocates nothing.
const mostKindsOnStack = 96

// wield hands out one weapon to each member. It calls visit for each kind in hand, with how many, and returns the number of kinds.
func (s *situation) wield(visit func(kind, n int)) (kinds int) {
	benched := s.foe.benched
	if benched == nil && s.spareWeapons() > 0 {
		benched = s.benchByBonus(append(make([]int, 0, mostKindsOnStack), s.counts...))
	}
	for _, kind := range s.content.Weapons {
		n := s.counts[kind]
		if benched != nil {
			n -= benched[kind]
		}
		if n > 0 {
			kinds++
			visit(kind, n)
		}
	}
	return kinds
}

// spareWeapons is how many more weapons there are than members to wield them.
func (s *situation) spareWeapons() int {
	spare := -len(s.party)
	for _, kind := range s.content.Weapons {
		spare += max(0, s.counts[kind])
	}
	return spare
}

// benchByBonus takes the weapons with the highest bonus out of some counts, one for each member, and returns what is left.
func (s *situation) benchByBonus(left []int) []int {
	hands, kinds := len(s.party), s.content.Kinds()
	for weapons := s.content.Weapons; len(weapons) > 0; {
		equals := 1
		for equals < len(weapons) && kinds[weapons[equals]].Bonus == kinds[weapons[0]].Bonus {
			equals++
		}
		// Among equal bonuses, one of each kind is taken before any second.
		for _, most := range [...]int{1, hands} {
			for _, kind := range weapons[:equals] {
				n := max(0, min(left[kind], hands, most))
				left[kind], hands = left[kind]-n, hands-n
			}
		}
		weapons = weapons[equals:]
	}
	return left
}

// pickWeapons benches the spare weapons, if the rules say to wield the best. One at a time, it puts down the one that is least missed against the foe.
func (s *situation) pickWeapons() {
	s.foe.benched = nil
	spare, r := s.spareWeapons(), s.content.Rules().Combat
	if spare <= 0 || !r.WieldBest {
		return
	}
	benched := make([]int, len(s.counts))
	s.foe.benched = benched
	for range spare {
		worst, strongest := 0, math.Inf(-1)
		for _, kind := range slices.Backward(s.content.Weapons) {
			if benched[kind] >= s.counts[kind] {
				continue
			}
			benched[kind]++
			if strength := s.terms(0).strength(r.Sides); strength > strongest {
				worst, strongest = kind, strength
			}
			benched[kind]--
		}
		benched[worst]++
	}
}

// strength is the party's mean attack for each point of the foe's might.
func (t Terms) strength(sides int) float64 {
	if t.Futile {
		return -rules.MaxCount
	}
	return (float64(1+sides)/2*float64(t.W) + float64(t.D)) * t.A / float64(max(1, t.C))
}
