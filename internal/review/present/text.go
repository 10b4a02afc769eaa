// Package present lays out a review, for a terminal or as a page.
package present

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dungeonescape/internal/chart"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/review"
	"dungeonescape/internal/ui/screen"
)

const (
	chartRows   = 5
	widestChart = 72
	axisWidth   = len("100% |")
)

// Text lays a review out in lines.
type Text struct {
	*review.Review
	Screen screen.Screen
	// Plain gives the chart in words, for a screen reader.
	Plain bool
}

// wrap breaks text into lines. The first starts with a label, and the rest are indented as far.
func (t Text) wrap(label, text string) []string {
	lines := screen.Wrap(text, max(10, t.Screen.Columns-screen.Width(label)))
	for i := range lines {
		lines[i], label = label+lines[i], strings.Repeat(" ", screen.Width(label))
	}
	return lines
}

// Overview is the verdict, the chart, the balance and the luck. It gives no better answer away.
func (t Text) Overview() (lines []string) {
	if t.Verdict != "" {
		for _, line := range t.wrap("", t.Verdict) {
			lines = append(lines, t.Screen.Paint(screen.Bold, line))
		}
		lines = append(append(lines, t.wrap("", t.Summary)...), "")
	}
	if len(t.Curve) > 1 {
		lines = slices.Concat(lines, t.wrap("", t.Caption+":"), t.chart())
	}
	if len(t.Account) > 0 {
		lines = append(lines, lang.Text("How your choices add up, in points:"))
	}
	width := 0
	for _, entry := range t.Account {
		width = max(width, screen.Width(entry.Figure))
	}
	for _, entry := range t.Account {
		lines = append(lines, t.cut("  "+screen.Pad(entry.Figure, width+2), entry.Text))
	}
	for _, sentence := range slices.Concat(luckOf(t.Review), t.Notes) {
		lines = append(lines, t.wrap("", sentence)...)
	}
	return lines
}

// Moment is one costly choice in full, by its place in the review.
func (t Text) Moment(i int) []string {
	m := t.Moments[i]
	lines := []string{t.Screen.Paint(screen.Bold, lang.Say("{number}. {heading}, at answer {at}", "number", i+1, "heading", m.Heading, "at", m.At))}
	if m.Situation != "" {
		lines = append(lines, t.wrap("   ", m.Situation)...)
	}
	labels := []string{lang.Text("Played"), lang.Text("Better"), lang.Text("Why")}
	for i, text := range []string{m.PlayedText, m.BetterText, m.Why} {
		lines = append(lines, t.wrap("   "+screen.Pad(labels[i]+":", max(screen.Width(labels[0]), screen.Width(labels[1]), screen.Width(labels[2]))+2), text)...)
	}
	return lines
}

// Brief is one line for a moment, in a menu. It gives no better answer away.
func (t Text) Brief(m review.Moment) string {
	const number = "  1) "
	return strings.TrimPrefix(t.cut(number, m.Heading+": "+m.PlayedText), number)
}

// cut is a label and as much of a text as fits on one line.
func (t Text) cut(label, text string) string {
	lines := screen.Wrap(text, max(20, t.Screen.Columns-screen.Width(label+"...")-1))
	if len(lines) > 1 {
		return label + strings.TrimRight(lines[0], ",:") + "..."
	}
	return label + lines[0]
}

func luckOf(r *review.Review) (sentences []string) {
	for _, s := range []*review.Swing{r.BestLuck, r.WorstLuck} {
		if s != nil {
			sentences = append(sentences, strings.TrimSpace(s.Heading+" "+s.Text))
		}
	}
	return sentences
}

func chartOf(r *review.Review) chart.Line {
	line := chart.Line{Title: r.Caption}
	for _, p := range r.Curve {
		line.Points = append(line.Points, chart.Point{X: float64(p.At), Y: p.Chance, Low: p.Chance - p.Margin, High: p.Chance + p.Margin, Label: lang.Say("turn {turn}", "turn", p.Turn)})
	}
	for _, m := range r.Moments {
		line.Marks = append(line.Marks, chart.Mark{X: float64(m.At), Title: m.Heading})
	}
	return line
}

func (t Text) chart() (lines []string) {
	width := min(widestChart, t.Screen.Columns-axisWidth-1)
	if t.Plain || width < 24 {
		return t.wrap("", t.curveInWords())
	}
	blocks, curve := []rune(" ▁▂▃▄▅▆▇█"), chartOf(t.Review)
	eighths := len(blocks) - 1
	for row := chartRows - 1; row >= 0; row-- {
		line := []rune(fmt.Sprintf("%3d%% │", 100*(row+1)/chartRows))
		for column := range width {
			height := int(curve.Height(float64(column)/float64(width-1))/100*float64(chartRows*eighths) + 0.5)
			line = append(line, blocks[max(0, min(height-row*eighths, eighths))])
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	axis := []rune(strings.Repeat("─", width))
	for i, m := range slices.Backward(curve.Marks) {
		axis[max(0, min(int(curve.Along(m.X)*float64(width-1)+0.5), width-1))] = rune('1' + i)
	}
	first, last := curve.Points[0].Label, curve.Points[len(curve.Points)-1].Label
	return append(lines, "     └"+string(axis), strings.Repeat(" ", axisWidth)+screen.Pad(first, width-screen.Width(last))+last)
}

// curveInWords lists the ends of the curve, and the points where it has moved some way.
func (t Text) curveInWords() string {
	const leastMove = 10
	var parts []string
	said := 0.0
	for i, p := range t.Curve {
		if i == 0 || i == len(t.Curve)-1 || max(p.Chance-said, said-p.Chance) >= leastMove {
			parts, said = append(parts, lang.Say("{chance}% at turn {turn}", "chance", math.Round(p.Chance), "turn", p.Turn)), p.Chance
		}
	}
	return strings.Join(parts, ", ") + "."
}
