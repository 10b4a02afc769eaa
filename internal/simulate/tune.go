package simulate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

// tolerance is how near the wanted win rate a value must come, unless its interval holds that rate.
const tolerance = 0.025

// Tuning is the search for a rule's value.
type Tuning struct {
	// Tried is in order of value. Best is the nearest to the wanted rate.
	Tried []Point
	Best  Point
	Found bool
}

type tuner struct {
	ctx     context.Context
	content *load.Loaded
	plan    Plan
	key     string
	wanted  float64
	tried   []Point
}

// Tune looks for the whole number that gives a win rate, from 0 to 1. It
// tries values outward from the present one until the rate is crossed, and
// then halves the gap, so it may miss a rate that is reached only in a narrow dip.
func Tune(ctx context.Context, content *load.Loaded, key string, wanted float64, plan Plan) (Tuning, error) {
	t := &tuner{ctx: ctx, content: content, plan: plan, key: key, wanted: wanted}
	present := content.Content.Rules().Tree.Find(key)
	if present == nil || present.Kind != core.NumberValue {
		if _, err := vary(content, key, 1); err != nil && present == nil {
			return Tuning{}, err
		}
		return Tuning{}, fmt.Errorf("%s is not a rule that holds a number; dungeon rules lists them", key)
	}
	for _, value := range candidates(key, present.Number) {
		if err := t.try(value); err != nil {
			return Tuning{}, err
		}
		if t.crossing() >= 0 {
			break
		}
	}
	for i := t.crossing(); i >= 0 && t.tried[i+1].Value-t.tried[i].Value > 1; i = t.crossing() {
		before := len(t.tried)
		if err := t.try(math.Round((t.tried[i].Value + t.tried[i+1].Value) / 2)); err != nil {
			return Tuning{}, err
		}
		if len(t.tried) == before {
			break
		}
	}
	miss := func(p Point) float64 { return math.Abs(p.WinRate() - wanted) }
	best := slices.MinFunc(t.tried, func(a, b Point) int {
		return cmp.Or(cmp.Compare(miss(a), miss(b)), cmp.Compare(math.Abs(a.Value-present.Number), math.Abs(b.Value-present.Number)))
	})
	interval := best.Interval()
	return Tuning{Tried: t.tried, Best: best, Found: miss(best) <= tolerance || interval[0] <= wanted && wanted <= interval[1]}, nil
}

func candidates(key string, present float64) []float64 {
	if strings.HasSuffix(key, "chance") {
		return []float64{present, 0, 100, 50, 25, 75}
	}
	values, base := []float64{present}, max(1, present)
	for _, factor := range []float64{2, 4, 8, 16, 64} {
		values = append(values, math.Floor(base/factor), math.Ceil(base*factor))
	}
	return append(values, 0, 1, 2, 20, 100)
}

// try passes over a value that the rules refuse.
func (t *tuner) try(value float64) error {
	at, known := slices.BinarySearchFunc(t.tried, value, func(p Point, v float64) int { return cmp.Compare(p.Value, v) })
	if known {
		return nil
	}
	varied, refused := vary(t.content, t.key, value)
	if refused != nil {
		return nil
	}
	tally, err := Run(t.ctx, varied, t.plan)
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
