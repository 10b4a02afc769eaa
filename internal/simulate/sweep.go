package simulate

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
)

const mostPoints = 200

// Point is the games played with one value of a rule.
type Point struct {
	Value float64
	*Tally
}

// Range is a rule and the values to give it.
type Range struct {
	Key    string
	Values []float64
}

// ParseRange reads key=from:to:step.
func ParseRange(text string) (Range, error) {
	key, numbers, _ := strings.Cut(text, "=")
	var bounds []float64
	for part := range strings.SplitSeq(numbers, ":") {
		n, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(part), "%"), 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			bounds = nil
			break
		}
		bounds = append(bounds, n)
	}
	if len(bounds) != 3 || bounds[2] == 0 {
		return Range{}, fmt.Errorf("%.80q is not key=from:to:step with a step above 0; try party.gold=50:150:25", text)
	}
	from, span, step := bounds[0], bounds[1]-bounds[0], math.Abs(bounds[2])
	if math.Abs(span)/step >= mostPoints {
		return Range{}, fmt.Errorf("%.80q has more than the limit of %d values; use a larger step", text, mostPoints)
	}
	r := Range{Key: strings.ToLower(strings.TrimSpace(key))}
	for i := 0.0; i*step <= math.Abs(span)+step/1e6; i++ {
		r.Values = append(r.Values, math.Round((from+math.Copysign(i*step, span))*1e6)/1e6)
	}
	return r, nil
}

// Literal writes a value of a rule as TOML.
func Literal(key string, value float64) string {
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if rulefile.IsChance(key) && value != math.Trunc(value) {
		return `"` + text + `%"`
	}
	return text
}

func vary(content *load.Loaded, key string, value float64) (*load.Loaded, error) {
	varied, faults := load.Build(content.Bundle.With(key + "=" + Literal(key, value)))
	if varied == nil {
		return nil, faults
	}
	return varied, nil
}

// Sweep plays a plan for each value, on the same seeds. It checks them all before it plays any.
func Sweep(ctx context.Context, content *load.Loaded, r Range, plan Plan) ([]Point, error) {
	for _, value := range r.Values {
		if _, err := vary(content, r.Key, value); err != nil {
			return nil, err
		}
	}
	var points []Point
	for _, value := range r.Values {
		varied, _ := vary(content, r.Key, value)
		tally, err := Run(ctx, varied, plan)
		if err != nil || tally.Games == 0 {
			return points, err
		}
		points = append(points, Point{value, tally})
	}
	return points, nil
}
