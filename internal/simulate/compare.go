package simulate

import (
	"context"
	"math"

	"dungeonescape/internal/load"
)

// Comparison is two sets of rules played on the same seeds.
type Comparison struct {
	First, Second *Tally
	// OnlyFirst and OnlySecond count the seeds that just one of them won.
	OnlyFirst, OnlySecond int
}

// Compare plays a plan under the first rules, and then the same seeds under each of the others.
// If ctx ends early, it leaves out the rules that played no game.
func Compare(ctx context.Context, first *load.Loaded, others []*load.Loaded, plan Plan) (*Tally, []Comparison, error) {
	base, err := Record(ctx, first, plan)
	if err != nil {
		return base.Tally, nil, err
	}
	plan.Games = base.Games
	var comparisons []Comparison
	for _, other := range others {
		series, err := Record(ctx, other, plan)
		if err != nil || series.Games == 0 {
			return base.Tally, comparisons, err
		}
		comparisons = append(comparisons, base.Against(series))
	}
	return base.Tally, comparisons, nil
}

// Series is some games, with which of them were won.
type Series struct {
	*Tally
	won []bool
}

// Record is Run, keeping what is needed to compare the games seed by seed.
func Record(ctx context.Context, content *load.Loaded, plan Plan) (s Series, err error) {
	each := plan.Each
	plan.Each = func(g Result) {
		s.won = append(s.won, g.Won())
		if each != nil {
			each(g)
		}
	}
	s.Tally, err = Run(ctx, content, plan)
	return s, err
}

// Against pairs the games of two series that began at the same seed.
func (s Series) Against(other Series) Comparison {
	c := Comparison{First: s.Tally, Second: other.Tally}
	for i := range min(len(s.won), len(other.won)) {
		if s.won[i] && !other.won[i] {
			c.OnlyFirst++
		} else if !s.won[i] && other.won[i] {
			c.OnlySecond++
		}
	}
	return c
}

// Difference is the first win rate less the second, with its 95% interval.
func (c Comparison) Difference() (difference float64, interval [2]float64) {
	n := float64(max(1, c.Second.Games))
	difference = float64(c.OnlyFirst-c.OnlySecond) / n
	spread := z95 * math.Sqrt((float64(c.OnlyFirst+c.OnlySecond)/n-difference*difference)/n)
	return difference, [2]float64{difference - spread, difference + spread}
}

// P is the chance of a split this uneven if the rules made no difference:
// McNemar's exact test, two-sided.
func (c Comparison) P() float64 {
	n, tail := c.OnlyFirst+c.OnlySecond, 0.0
	logFactorial := func(k int) float64 {
		v, _ := math.Lgamma(float64(k + 1))
		return v
	}
	for k := range min(c.OnlyFirst, c.OnlySecond) + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(1, 2*tail)
}

// BeyondChance reports whether P is under 5%.
func (c Comparison) BeyondChance() bool { return c.P() < 0.05 }
