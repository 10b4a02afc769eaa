package core

import "dungeonescape/core/rules"

// count works out a count. While a change is being modified, its own hits, blows and kg are the ones counted.
func (s *situation) count(c *rules.Counter, change *Change) float64 {
	switch {
	case c.Measure == rules.CountRule:
		return c.Rule
	case change == nil:
	case c.Measure == rules.CountKg:
		return change.Kg
	case c.Measure == rules.CountHits && change.What == rules.ModifyFoe:
		return change.Hits
	case c.Measure == rules.CountBlows && change.What == rules.ModifyFoe:
		return change.Blows
	}
	return float64(s.wholeCount(c))
}

func (s *situation) wholeCount(c *rules.Counter) (n int) {
	switch g := s.game; c.Measure {
	case rules.CountAnger:
		return g.Anger
	case rules.CountRoomsCleared:
		return g.RoomsCleared
	case rules.CountExplored:
		return g.Explored
	case rules.CountFriends:
		return g.NPCsWon
	case rules.CountDefeated:
		return g.MonstersDefeated
	case rules.CountMembers:
		return len(s.party)
	case rules.CountFallen:
		return len(g.Fallen)
	case rules.CountFed:
		for i := range s.party {
			n += oneIf(float64(s.party[i].Fullness) >= c.Fed)
		}
	case rules.CountHunger:
		for i := range s.party {
			n = max(n, g.rules.Party.Fullness-s.party[i].Fullness)
		}
	case rules.CountCurses:
		for i := range s.effects {
			n += oneIf(s.effects[i].perk.Curse)
		}
	case rules.CountRounds:
		return max(0, s.foe.Round-1)
	case rules.CountHits:
		return s.foe.Hits
	case rules.CountBlows:
		return s.foe.Blows
	case rules.CountRating:
		return s.foe.Rating
	case rules.CountMoves:
		return oneIf(s.foe.Intent.ID != "")
	case rules.CountMoveTag:
		return s.wields(s.foe.Intent.ID)
	case rules.CountAlike:
		s.wield(func(_, alike int) { n = max(n, alike) })
	case rules.CountWeaponKinds:
		return s.wield(func(int, int) {})
	case rules.CountThing:
		return s.counts[c.Kind]
	case rules.CountGroup:
		return s.held(c.Name)
	case rules.CountTag:
		return s.wields(c.Name)
	case rules.CountEntry:
		return oneIf(s.applies(&c.Entry))
	}
	return n
}

func (s *situation) passes(t *rules.Test, change *Change) bool {
	if t.Measure == rules.CountNothing {
		return true
	}
	n := s.count(&t.Counter, change)
	return n >= t.AtLeast && n < t.Below
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
