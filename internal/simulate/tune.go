package simulate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
)

// tolerance is how near the wanted win rate a value must come, unless its interval holds that rate.
const tolerance = 0.025

// Tuning is the search for a rule's value.
type Tuning struct {
	// Tried is in order of value. Best is the nearest to the wanted rate.
	Tried []Point
	Best  Point
	// Confirmed is Best on seeds that the search did not use, starting at ConfirmedFrom, or nil if Best was not near.
	Confirmed     *Tally
	ConfirmedFrom uint64
	Found         bool
}

type tuner struct {
	ctx     context.Context
	content *load.Loaded
	plan    Plan
	key     string
	wanted  float64
	tried   []Point
}

// confirmingGames is how many fresh seeds check a search. The best of several
// tries tends to be a lucky one, the more so when each has few games.
func confirmingGames(searched int) int { return max(searched, min(5*searched, 3000)) }

// Tune looks for the value that gives a win rate, from 0 to 1, and confirms it on fresh seeds.
// If they do not bear it out, it searches once more from there, with more games.
func Tune(ctx context.Context, content *load.Loaded, key string, wanted float64, plan Plan) (result Tuning, err error) {
	present := content.Content.Rules().Tree.Find(key)
	if present == nil || present.Kind != rules.NumberValue {
		if _, err := vary(content, key, 1); err != nil && present == nil {
			return Tuning{}, err
		}
		return Tuning{}, fmt.Errorf("%s is not a rule that holds a number; dungeon rules lists them", key)
	}
	if _, err := vary(content, key, present.Number); err != nil {
		return Tuning{}, err
	}
	t := &tuner{ctx: ctx, content: content, plan: plan, key: key, wanted: wanted}
	from := present.Number
	for range 2 {
		result, err = t.search(from)
		if err != nil || !t.isNear(result.Best.Tally) {
			return result, err
		}
		t.moveOn(confirmingGames(plan.Games))
		varied, _ := vary(content, key, result.Best.Value)
		result.ConfirmedFrom = t.plan.Seed
		result.Confirmed, err = Run(ctx, varied, t.plan)
		result.Found = err == nil && t.isNear(result.Confirmed)
		if err != nil || result.Found {
			return result, err
		}
		t.moveOn(t.plan.Games)
		from = result.Best.Value
	}
	return result, nil
}

// moveOn makes the plan play that many games, on the seeds after those it last played.
func (t *tuner) moveOn(games int) {
	t.plan.Seed, t.plan.Games, t.tried = t.plan.Seed+uint64(t.plan.Games), games, nil
}

func (t *tuner) miss(tally *Tally) float64 { return math.Abs(tally.WinRate() - t.wanted) }

func (t *tuner) isNear(tally *Tally) bool {
	interval := tally.Interval()
	return t.miss(tally) <= tolerance || interval[0] <= t.wanted && t.wanted <= interval[1]
}

// isFar reports whether the games so far surely miss the wanted rate, so that more of them would be wasted.
func (t *tuner) isFar(tally *Tally) bool {
	const fewestGames, sureZ, leastVariance = 50, 3, 0.05
	standardError := math.Sqrt(max(t.wanted*(1-t.wanted), leastVariance) / float64(tally.Games))
	return tally.Games >= fewestGames && t.miss(tally) > max(tolerance, sureZ*standardError)
}

// isHit reports whether a value came so near that more games could not show another to be nearer.
func (t *tuner) isHit(p Point) bool {
	return t.miss(p.Tally) <= math.Sqrt(t.wanted*(1-t.wanted)/float64(p.Games)) && t.miss(p.Tally) <= tolerance/2
}

// search tries values outward from one until the rate is crossed, and then narrows
// the gap, so it may miss a rate that is reached only in a narrow dip.
func (t *tuner) search(from float64) (Tuning, error) {
	fractional := takesFractions(t.content, t.key)
	for _, value := range candidates(t.key, from, fractional) {
		if err := t.try(value); err != nil {
			return Tuning{}, err
		}
		if t.crossing() >= 0 {
			break
		}
	}
	for i := t.crossing(); i >= 0 && !slices.ContainsFunc(t.tried, t.isHit); i = t.crossing() {
		low, high, before := t.tried[i], t.tried[i+1], len(t.tried)
		// Aim where a straight line would cross, but keep off the ends, in case the rate is far from straight.
		along := max(0.2, min(t.miss(low.Tally)/(t.miss(low.Tally)+t.miss(high.Tally)+1e-9), 0.8))
		aim := low.Value + along*(high.Value-low.Value)
		middle := max(math.Floor(low.Value)+1, min(math.Round(aim), math.Ceil(high.Value)-1))
		if fractional && (middle <= low.Value || middle >= high.Value) && min(t.miss(low.Tally), t.miss(high.Tally)) > tolerance/2 {
			middle = thousandths(aim)
		}
		if middle <= low.Value || middle >= high.Value {
			break
		}
		if err := t.try(middle); err != nil {
			return Tuning{}, err
		}
		if len(t.tried) == before {
			break
		}
	}
	best := slices.MinFunc(t.tried, func(a, b Point) int {
		return cmp.Or(cmp.Compare(t.miss(a.Tally), t.miss(b.Tally)), cmp.Compare(math.Abs(a.Value-from), math.Abs(b.Value-from)))
	})
	return Tuning{Tried: t.tried, Best: best}, nil
}

func thousandths(value float64) float64 { return math.Round(value*1000) / 1000 }

// takesFractions is true of a chance, of a rule that the engine reads as a decimal, and of one that holds a fraction now.
func takesFractions(content *load.Loaded, key string) bool {
	present := content.Content.Rules().Tree.Find(key).Number
	return rulefile.IsChance(key) || present != math.Trunc(present) || rulefile.IsDecimal(key)
}

func candidates(key string, present float64, fractional bool) []float64 {
	if rulefile.IsChance(key) {
		return []float64{present, 0, 100, 50, 25, 75}
	}
	values, base := []float64{present}, cmp.Or(present, 1)
	for _, factor := range []float64{2, 4, 8, 16, 64} {
		if fractional {
			values = append(values, thousandths(base/factor), base*factor)
		} else {
			values = append(values, math.Floor(base/factor), base*factor)
		}
	}
	return append(values, 0, 1, 2, 20, 100)
}

// try plays the games for one value. It skips a value that the rules refuse.
func (t *tuner) try(value float64) error {
	at, known := slices.BinarySearchFunc(t.tried, value, func(p Point, v float64) int { return cmp.Compare(p.Value, v) })
	if known {
		return nil
	}
	varied, refused := vary(t.content, t.key, value)
	if refused != nil {
		return nil
	}
	plan := t.plan
	plan.Enough = t.isFar
	tally, err := Run(t.ctx, varied, plan)
	err = cmp.Or(t.ctx.Err(), err)
	if err == nil {
		t.tried = slices.Insert(t.tried, at, Point{value, tally})
	} else if len(t.tried) > 0 && t.ctx.Err() == nil {
		return nil // a script cannot take this value
	}
	return err
}

// crossing is the first point whose rate and the next one's lie either side of the wanted one, or -1.
func (t *tuner) crossing() int {
	for i := range len(t.tried) - 1 {
		if (t.tried[i].WinRate()-t.wanted)*(t.tried[i+1].WinRate()-t.wanted) <= 0 {
			return i
		}
	}
	return -1
}
