package playout

import "math"

// z95 is the number of standard errors on each side of a 95% interval.
const z95 = 1.959964

// Estimate is a figure that was measured on some games, with the square of its standard error.
type Estimate struct{ Mean, Variance float64 }

// Plus adds a figure that was measured on other dice.
func (e Estimate) Plus(other Estimate) Estimate {
	return Estimate{e.Mean + other.Mean, e.Variance + other.Variance}
}

// Times multiplies the figure, and its error with it.
func (e Estimate) Times(factor float64) Estimate {
	return Estimate{factor * e.Mean, factor * factor * e.Variance}
}

// Margin is half the width of the 95% interval.
func (e Estimate) Margin() float64 { return z95 * math.Sqrt(e.Variance) }

// Interval is the 95% interval.
func (e Estimate) Interval() [2]float64 { return [2]float64{e.Mean - e.Margin(), e.Mean + e.Margin()} }

// Z is the number of standard errors by which the figure is above zero.
func (e Estimate) Z() float64 { return e.Mean / math.Sqrt(e.Variance) }

// Sample sums one number from each of some games.
type Sample struct {
	Games        int
	Sum, Squares float64
}

// Add counts one more game.
func (s *Sample) Add(value float64) {
	s.Games, s.Sum, s.Squares = s.Games+1, s.Sum+value, s.Squares+value*value
}

// Estimate is the mean of the games.
func (s Sample) Estimate() Estimate {
	n := float64(max(1, s.Games))
	mean := s.Sum / n
	return Estimate{mean, max(0, s.Squares/n-mean*mean) / n}
}

// Cautious is Estimate, with the error that it would have after some more games that came out as extremes.
// Then a few games that happen to agree do not look like a certainty.
func (s Sample) Cautious(extremes ...float64) Estimate {
	mean := s.Estimate().Mean
	for _, value := range extremes {
		s.Add(value)
	}
	return Estimate{mean, s.Estimate().Variance}
}

// Paired is by how much each of the first games beat the one that was played on the same seed.
func Paired[Game any](first, second []Game, score func(Game) float64) (lead Sample) {
	for i := range min(len(first), len(second)) {
		lead.Add(score(first[i]) - score(second[i]))
	}
	return lead
}

// Score is 1 for a win, and 0 for a loss.
func Score(won bool) float64 {
	if won {
		return 1
	}
	return 0
}

// Wilson is the 95% interval of a share of some games, which also holds near 0 and 1.
func Wilson(some, games int) [2]float64 {
	n := float64(max(1, games))
	p := float64(some) / n
	centre, spread := p+z95*z95/(2*n), z95*math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	scale := 1 + z95*z95/n
	return [2]float64{max(0, min(p, (centre-spread)/scale)), min(1, max(p, (centre+spread)/scale))}
}
