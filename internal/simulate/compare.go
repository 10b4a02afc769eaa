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

// Compare plays a plan under both. If ctx ends early, only the seeds that both played are compared.
func Compare(ctx context.Context, first, second *load.Loaded, plan Plan) (c Comparison, err error) {
	var won []bool
	each := plan.Each
	plan.Each = func(g Result) {
		won = append(won, g.Won())
		if each != nil {
			each(g)
		}
	}
	c.First, err = Run(ctx, first, plan)
	if err != nil {
		return c, err
	}
	plan.Games, plan.Each = len(won), func(g Result) {
		if before := won[g.Seed-plan.Seed]; before && !g.Won() {
			c.OnlyFirst++
		} else if !before && g.Won() {
			c.OnlySecond++
		}
		if each != nil {
			each(g)
		}
	}
	c.Second, err = Run(ctx, second, plan)
	return c, err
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
