package present

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"dungeonescape/internal/review"
)

//go:embed page.html
var pageSource string

// The corners of the chart's plot, in the units of its viewBox.
const left, right, top, bottom = 52, 628, 14, 214

// page is what the template is given.
type page struct {
	*review.Review
	Caption    string
	Luck       []string
	Cards      []card
	Line, Band string
	Grid       []spot
	Turns      []spot
}

// spot is a labelled place on the chart.
type spot struct {
	X, Y  float64
	Label string
}

// card is a moment, with its place on the chart.
type card struct {
	review.Moment
	spot
	Cost, Retry string
}

// Page is a review as one HTML page that needs nothing else. Retry returns the command that retries a moment.
func Page(r *review.Review, retry func(review.Moment) string) (string, error) {
	p := page{Review: r, Caption: chartCaption, Luck: luckOf(r)}
	if len(r.Curve) > 1 {
		p.plot()
	}
	for i, m := range r.Moments {
		c := card{Moment: m, spot: spot{Label: fmt.Sprint(i + 1)}, Cost: Cost(m), Retry: retry(m)}
		if len(r.Curve) > 1 {
			c.X, c.Y = p.x(m.At), y(chanceAlong(r.Curve, share(r.Curve, m.At)))
		}
		p.Cards = append(p.Cards, c)
	}
	layout, err := template.New("review").Parse(pageSource)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = layout.Execute(&text, p)
	return text.String(), err
}

func (p *page) x(at int) float64 { return left + (right-left)*share(p.Curve, at) }

func y(chance float64) float64 { return bottom - (bottom-top)*max(0, min(chance, 100))/100 }

func (p *page) plot() {
	const labelGap = 80
	var line, upper, lower []string
	for _, point := range p.Curve {
		x := p.x(point.At)
		pair := func(chance float64) string { return fmt.Sprintf("%.1f,%.1f", x, y(chance)) }
		line, upper, lower = append(line, pair(point.Chance)), append(upper, pair(point.Chance+point.Margin)), append(lower, pair(point.Chance-point.Margin))
		label := fmt.Sprint("turn ", point.Turn)
		if n := len(p.Turns); n == 0 || x-p.Turns[n-1].X >= labelGap && label != p.Turns[n-1].Label {
			p.Turns = append(p.Turns, spot{X: x, Label: label})
		}
	}
	slices.Reverse(lower)
	p.Line, p.Band = strings.Join(line, " "), strings.Join(append(upper, lower...), " ")
	for chance := 0; chance <= 100; chance += 25 {
		p.Grid = append(p.Grid, spot{Y: y(float64(chance)), Label: fmt.Sprint(chance, "%")})
	}
}
