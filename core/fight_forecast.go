package core

import "dungeonescape/core/rules"

// Forecast is how a fight would stand, for a party that only attacks.
type Forecast struct {
	Foe
	Terms Terms
	// Odds is the chance of each attack.
	Odds rules.Chance
	// Harm is the mean fullness that a blow takes from the whole party.
	Harm float64
}

// VictoryChance is the chance of dealing that many hits before taking that many blows, if every attack has the same odds.
func VictoryChance(odds rules.Chance, hits, blows int) rules.Chance {
	if hits <= 0 {
		return 100
	}
	hit, exactly, total := float64(odds)/100, 1.0, 0.0
	for range hits {
		exactly *= hit
	}
	for misses := range blows {
		total += exactly
		exactly *= (1 - hit) * float64(hits+misses) / float64(misses+1)
	}
	return rules.Chance(100 * min(1, total))
}

// Forecast describes a fight with a listed monster. If more is given, it supposes that the
// party also holds those things; a negative count means fewer. The rules must have a combat section.
func (v View) Forecast(m rules.Monster, more ...Charge) Forecast {
	return v.forecastAgainst(v.g.content.listedFoe(m), more)
}

// RatingForecast is like Forecast, for one roll against a plain rating.
func (v View) RatingForecast(rating int, more ...Charge) Forecast {
	return v.forecastAgainst(bareFoe(rules.Monster{Rating: rating}), more)
}

// PhaseForecast is like Forecast, for one of the boss's phases.
func (v View) PhaseForecast(phase string, more ...Charge) Forecast {
	return v.forecastAgainst(v.g.content.phaseFoe(phase), more)
}

// BossForecasts is like Forecast, for each of the boss's phases that is still to be won.
// It leaves out a phase that the rules do not describe as a fight, and then whole is false.
func (v View) BossForecasts(more ...Charge) (forecasts []Forecast, whole bool) {
	whole = v.g.eachPhaseLeft(func(f foe) { forecasts = append(forecasts, v.forecastAgainst(f, more)) })
	return forecasts, whole
}

// eachPhaseLeft visits the boss as he is in each phase that is still to be won and that the rules describe as a fight.
// It reports whether they all are.
func (g *Game) eachPhaseLeft(visit func(foe)) (whole bool) {
	whole = true
	for _, id := range g.rules.Boss.Phases {
		switch {
		case g.skipsPhase(id):
		case g.content.PhaseForms[id] == nil:
			whole = false
		default:
			visit(g.content.phaseFoe(id))
		}
	}
	return whole
}

// OddsOf is the chance of an attack on those terms.
func (v View) OddsOf(t Terms) rules.Chance {
	return v.asking().odds(t)
}

// FightForecast describes the rest of the current fight. Its Harm allows for what softens or sharpens the foe's moves.
func (v View) FightForecast() Forecast {
	s := v.asking()
	f := s.forecast(s.shifts())
	harm := Change{What: rules.ModifyHarm, Cause: "move", Fullness: f.Harm}
	s.modify(&harm)
	f.Harm = max(0, harm.Fullness)
	return f
}

// supposition is the foe and the counts of things that a forecast supposes. A game has one, which is reused so that a forecast allocates nothing.
type supposition struct {
	foe    foe
	counts []int
}

func (v View) forecastAgainst(f foe, more []Charge) Forecast {
	room := v.g.supposition
	room.foe = f
	s := v.asking().against(&room.foe).holding(more, room.counts)
	return s.forecast(s.measureUp())
}

func (s *situation) forecast(shift shifts) Forecast {
	f := Forecast{Foe: s.foe.Foe, Terms: s.termsAgainst(s.foe.might, 0, shift)}
	f.Odds = s.odds(f.Terms)
	weights := 0
	for i := range s.foe.moves {
		m := &s.foe.moves[i]
		harm := m.Fullness + m.FullnessPerRating*f.Rating
		if m.Target == "everyone" {
			harm *= len(s.party)
		}
		weights, f.Harm = weights+m.Weight, f.Harm+float64(harm*m.Weight)
	}
	f.Harm /= float64(max(1, weights))
	return f
}
