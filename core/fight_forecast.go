package core

import "slices"

// Forecast is how a fight would stand, for a party that only attacks.
type Forecast struct {
	Foe
	Terms Terms
	// Odds is the chance of each attack.
	Odds Chance
	// Harm is the mean fullness that a blow takes from the whole party.
	Harm float64
}

// VictoryChance is the chance of dealing some hits before taking some blows, at those odds for each.
func VictoryChance(odds Chance, hits, blows int) Chance {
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
	return Chance(100 * min(1, total))
}

// Forecast is for a fight with a listed monster, if the party also held more; a count below 0 is fewer.
// The rules must have a combat section.
func (v View) Forecast(m Monster, more ...Charge) Forecast {
	return v.g.forecast(v.g.content.listedFoe(m), more)
}

// RatingForecast is for one roll against a bare rating.
func (v View) RatingForecast(rating int, more ...Charge) Forecast {
	return v.g.forecast(bareFoe(Monster{Rating: rating}), more)
}

// BossForecasts has one for each phase still to be won that the rules describe
// as a fight. It is whole if no phase is left out.
func (v View) BossForecasts(more ...Charge) (forecasts []Forecast, whole bool) {
	g, whole := v.g, true
	for _, id := range g.rules.Boss.Phases {
		switch {
		case g.skipsPhase(id):
		case g.content.phaseForms[id] == nil:
			whole = false
		default:
			forecasts = append(forecasts, g.forecast(g.content.phaseFoe(id), more))
		}
	}
	return forecasts, whole
}

// OddsOf is the chance of an attack on those terms.
func (v View) OddsOf(t Terms) (odds Chance) {
	v.g.aside(func() { odds = v.g.OddsOf(t) })
	return odds
}

// FightForecast is for the rest of the fight in hand.
func (v View) FightForecast() (f Forecast) {
	v.g.aside(func() { f = v.g.forecastFaced() })
	return f
}

func (g *Game) forecast(against foe, more []Charge) (f Forecast) {
	suppose := func(sign int) {
		for _, c := range more {
			g.stock[g.content.kindIndex[c.ID]] += sign * c.Count
		}
	}
	suppose(1)
	end := g.face(against)
	g.aside(func() {
		g.measureUp()
		f = g.forecastFaced()
	})
	end()
	suppose(-1)
	return f
}

func (g *Game) forecastFaced() Forecast {
	f := Forecast{Foe: g.foe.Foe, Terms: g.Terms(0)}
	f.Odds = g.OddsOf(f.Terms)
	weights := 0
	for i := range g.foe.moves {
		m := &g.foe.moves[i]
		harm := m.Fullness + m.FullnessPerRating*f.Rating
		if m.Target == "everyone" {
			harm *= len(g.Party)
		}
		weights, f.Harm = weights+m.Weight, f.Harm+float64(harm*m.Weight)
	}
	f.Harm /= float64(max(1, weights))
	return f
}

// oddsWith is the chance of an attack once an effect has started.
func (g *Game) oddsWith(effect string) Chance {
	before := g.Effects
	if g.rules.Effects[effect].Enabled {
		g.Effects = append(slices.Clip(before), ActiveEffect{ID: effect})
	}
	odds := g.OddsOf(g.Terms(0))
	g.Effects = before
	return odds
}
