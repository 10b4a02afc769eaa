package report

import (
	"cmp"
	"math"
	"slices"
)

// The edges of a curve's plot, within the viewBox that templates/charts.html gives it.
const plotLeft, plotRight, plotTop, plotBottom = 56, 464, 10, 200

// plotted is a point of a curve, or a line of its grid, in the units of the viewBox.
type plotted struct {
	X, Y float64
	// Low and High are the heights of the two ends of its interval.
	Low, High float64
	// Label is empty for a point that has no room for one.
	Label string
}

func tenths(n float64) float64 { return math.Round(10*n) / 10 }

func heightOf(rate float64) float64 { return tenths(plotBottom - (plotBottom-plotTop)*rate) }

// Grid has a line for each quarter, from 0% to 100%.
func (chart) Grid() (lines []plotted) {
	for rate := 0.0; rate <= 1; rate += 0.25 {
		lines = append(lines, plotted{Y: heightOf(rate), Label: percent(rate)})
	}
	return lines
}

// Curve plots each bar's rate against the value that it was found at.
func (c chart) Curve() (points []plotted) {
	const mostLabels = 8
	least, most := slices.Min(c.Along), slices.Max(c.Along)
	for i, b := range c.Bars {
		p := plotted{Y: heightOf(b.value), Low: heightOf(b.Interval[0]), High: heightOf(b.Interval[1])}
		p.X = tenths(plotLeft + (plotRight-plotLeft)*(c.Along[i]-least)/cmp.Or(most-least, 1))
		if i%(1+(len(c.Bars)-1)/mostLabels) == 0 {
			p.Label = b.Label
		}
		points = append(points, p)
	}
	return points
}
