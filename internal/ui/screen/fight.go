package screen

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/prose"
)

// mostPips is the most hits or blows that are drawn one by one.
const mostPips = 10

// Fight draws how a fight of rounds stands: the monster, the party, and last the announced move, next to the menu that answers it.
func (s Screen) Fight(seen *scene.Scene) []string {
	foe, words := seen.State.Foe, seen.Words()
	painted := func(style Style, text string) []string {
		return problem.Names(Wrap(text, s.Columns), func(line string) string { return s.Paint(style, line) })
	}
	title := words.Text(core.Message{Key: "fight_title", Name: foe.Title, Count: foe.Rating, Total: foe.Round})
	lines := painted(Bold, title)
	lines[len(lines)-1] += s.Paint(Faint, Cut(" "+strings.Repeat("─", s.Columns), s.Columns-Width(lines[len(lines)-1])))
	lines = append(lines, pack([]string{
		words.Text(core.Message{Key: "fight_hits", Count: foe.HitsLeft}) + s.pips(Bad, foe.HitsLeft, foe.HitsAtFirst),
		words.Text(core.Message{Key: "fight_blows", Count: foe.BlowsLeft}) + s.pips(Good, foe.BlowsLeft, foe.BlowsAtFirst),
		words.Text(core.Message{Key: "fight_outlook", Text: foe.Chance.Text}),
	}, "  ", s.Columns)...)
	for _, note := range append(foe.Notes, foe.Lines...) {
		lines = append(lines, hanging(note, s.Columns)...)
	}
	lines = append(lines, s.party(seen.Status.Gauges)...)
	if foe.Intent != nil {
		lines = append(lines, painted(Threat, foe.Intent.Text)...)
	}
	if foe.Warning != "" {
		lines = append(lines, painted(Danger, foe.Warning)...)
	}
	return lines
}

func (s Screen) pips(style Style, left, atFirst int) string {
	if atFirst > mostPips {
		return ""
	}
	return " " + s.Paint(style, strings.Repeat("●", max(0, left))) + s.Paint(Faint, strings.Repeat("○", atFirst-max(0, left)))
}

// party shows the gauges side by side, on as few lines as possible.
func (s Screen) party(gauges []prose.Gauge) []string {
	const shortBar = 5
	var figures []string
	for _, g := range gauges {
		if drawn := g.Label + " " + s.bar(g, shortBar) + " " + g.Text() + alarm(g); s.Colour && Width(drawn) <= s.Columns {
			figures = append(figures, drawn)
		} else {
			figures = append(figures, Wrap(g.Label+" "+g.Text()+alarm(g), s.Columns)...)
		}
	}
	return pack(figures, "  ", s.Columns)
}
