// Package chart draws a line of percentages with its 95% interval, for any page that the game writes.
package chart

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"

	"dungeonescape/internal/textfile"
)

// The edges of the plot, and the least distance between two labels, in the units of the viewBox.
const left, right, top, bottom, labelGap = 52, 628, 14, 214, 64

// Line is a chart. Its points are in the order of their X, and there is at least one.
type Line struct {
	Title  string
	Points []Point
	Marks  []Mark
}

// Point is a percentage Y, whose interval runs from Low to High. Label goes under the axis, if there is room.
type Point struct {
	X, Y, Low, High float64
	Label           string
}

// Mark is a numbered dot on the line. The first links to the id "mark-1".
type Mark struct {
	X     float64
	Title string
}

// Along is how far along the line x is, from 0 to 1.
func (l Line) Along(x float64) float64 {
	first, last := l.Points[0].X, l.Points[len(l.Points)-1].X
	return (x - first) / cmp.Or(last-first, 1)
}

// Height reads the line between its points, at a share of the way along it.
func (l Line) Height(along float64) float64 {
	for i, after := range l.Points[1:] {
		before := l.Points[i]
		if from, to := l.Along(before.X), l.Along(after.X); along <= to && to > from {
			return before.Y + (after.Y-before.Y)*(along-from)/(to-from)
		}
	}
	return l.Points[len(l.Points)-1].Y
}

func (l Line) across(x float64) float64 { return left + (right-left)*l.Along(x) }

func down(percent float64) float64 { return bottom - (bottom-top)*max(0, min(percent, 100))/100 }

func escaped(text string) string { return html.EscapeString(textfile.Clean(text)) }

// SVG is the chart as an element that needs no style sheet.
func (l Line) SVG() template.HTML {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg viewBox="0 0 660 240" role="group" aria-label="%s" font-size="14" text-anchor="middle" fill="currentColor">`, escaped(l.Title))
	for percent := 0.0; percent <= 100; percent += 25 {
		fmt.Fprintf(&b, `<path d="M%d %g H%d" stroke="#8884"/><text x="26" y="%[2]g" dy="4">%[4]g%%</text>`, left, down(percent), right, percent)
	}
	var line, upper, lower []string
	labelled := Point{X: -labelGap}
	for _, p := range l.Points {
		x := l.across(p.X)
		at := func(percent float64) string { return fmt.Sprintf("%.1f,%.1f", x, down(percent)) }
		line, upper, lower = append(line, at(p.Y)), append(upper, at(p.High)), append(lower, at(p.Low))
		if x-labelled.X >= labelGap && p.Label != labelled.Label {
			labelled = Point{X: x, Label: p.Label}
			fmt.Fprintf(&b, `<text x="%.1f" y="236">%s</text>`, x, escaped(p.Label))
		}
	}
	slices.Reverse(lower)
	fmt.Fprintf(&b, `<polygon points="%s" fill="#4d94d633"/>`, strings.Join(append(upper, lower...), " "))
	fmt.Fprintf(&b, `<polyline points="%s" fill="none" stroke="#3d84c6" stroke-width="2.5" stroke-linejoin="round"/>`, strings.Join(line, " "))
	for i, m := range l.Marks {
		x, y := l.across(m.X), down(l.Height(l.Along(m.X)))
		fmt.Fprintf(&b, `<a href="#mark-%d" aria-label="%s"><circle cx="%.1f" cy="%.1f" r="10" fill="#b8402e"/>`, i+1, escaped(m.Title), x, y)
		fmt.Fprintf(&b, `<text x="%.1f" y="%.1f" dy="5" fill="#fff" font-weight="700">%d</text></a>`, x, y, i+1)
	}
	return template.HTML(b.String() + "</svg>")
}
