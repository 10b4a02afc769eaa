package simulate

import (
	"context"
	"math"

	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
)

// Comparison is two sets of rules played on the same seeds.
type Comparison struct {
	First, Second *Tally
	// Lead counts 1 for each seed that only the first won, and -1 for each that only the second did.
	Lead playout.Sample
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
	return Comparison{s.Tally, other.Tally, playout.Paired(s.won, other.won, playout.Score)}
}

// P is the chance of a split this uneven if the rules made no difference:
// McNemar's exact test, two-sided.
func (c Comparison) P() float64 {
	// Of the n seeds that only one of them won, the weaker won fewer.
	n, fewer, tail := int(c.Lead.Squares), int(c.Lead.Squares-math.Abs(c.Lead.Sum))/2, 0.0
	logFactorial := func(k int) float64 {
		v, _ := math.Lgamma(float64(k + 1))
		return v
	}
	for k := range fewer + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(1, 2*tail)
}

// BeyondChance reports whether P is under 5%.
func (c Comparison) BeyondChance() bool { return c.P() < 0.05 }
