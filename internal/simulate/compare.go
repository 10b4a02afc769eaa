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
	plan.isPaired = true
	base, err := Run(ctx, first, plan)
	if err != nil {
		return base, nil, err
	}
	plan.Games = base.Games
	var comparisons []Comparison
	for _, other := range others {
		tally, err := Run(ctx, other, plan)
		if err != nil || tally.Games == 0 {
			return base, comparisons, err
		}
		comparisons = append(comparisons, base.Against(tally))
	}
	return base, comparisons, nil
}

// Against pairs the games of two tallies of one Compare or Tournament.
func (t *Tally) Against(other *Tally) Comparison {
	return Comparison{t, other, playout.Paired(t.won, other.won, playout.Score)}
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
