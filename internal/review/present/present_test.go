package present

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/review"
	"dungeonescape/internal/ui/screen"
)

const hostile = `</dd><script>alert(1)</script>`

func sample() *review.Review {
	return &review.Review{
		Adventure: hostile, Outcome: "lost", Verdict: "Bad luck.", Summary: "You began at 100%.",
		Account: []review.Share{{Figure: "60 lost (±4)", Text: strings.Repeat("Buy a club, ", 9)}},
		Curve:   []review.Point{{At: 10, Chance: 100}, {At: 20, Turn: 4, Chance: 100}, {At: 21, Turn: 5, Chance: 40}, {At: 30, Turn: 9}},
		Moments: []review.Moment{
			{At: 20, Turn: 4, Lost: 60.2, Margin: 4.4, Heading: "Turn 4 cost 60 points (±4)", Situation: hostile, PlayedText: strings.Repeat("Buy a club, ", 9), BetterText: "Flee", Why: hostile},
		},
		WorstLuck: &review.Swing{Turn: 5, Points: -40, Heading: "Your worst luck.", Text: "Oh."},
	}
}

func TestTheChartFollowsTheCurveAndMarksTheMoments(t *testing.T) {
	text := Text{Review: sample(), Screen: screen.Screen{Columns: 32}}
	gametest.List(t, "the chart", text.chart(),
		"100% │█████████████",
		" 80% │█████████████",
		" 60% │█████████████▄",
		" 40% │██████████████▇▅▄▂▁",
		" 20% │███████████████████▇▆▄▃▁",
		"     └────────────1────────────",
		"      turn 0             turn 9",
	)
	text.Plain = true
	gametest.Equal(t, "in words", strings.Join(text.chart(), " "), "100% at turn 0, 40% at turn 5, 0% at turn 9.")
}

func TestTextFitsTheWindowAndKeepsTheBetterAnswerForLast(t *testing.T) {
	text := Text{Review: sample(), Screen: screen.Screen{Columns: 80}}
	first := append(text.Overview(), "  1) "+text.Brief(text.Moments[0]))
	for _, line := range append(text.Moment(0), first...) {
		if screen.Width(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
	if shown := strings.Join(first, "\n"); strings.Contains(shown, "Flee") || !strings.Contains(shown, "Your worst luck. Oh.") {
		t.Error(shown)
	}
}

func TestUsersTextStaysTextInThePage(t *testing.T) {
	page, err := Page(sample(), func(review.Moment) string { return hostile })
	if err != nil || strings.Contains(page, "<script") || strings.Count(page, "&lt;script&gt;") != 5 || !strings.Contains(page, `cx="340.0" cy="14.0"`) {
		t.Errorf("%v:\n%s", err, page)
	}
	page, err = Page(&review.Review{Notes: []string{"No figures."}}, nil)
	if err != nil || strings.Contains(page, "<svg") || !strings.Contains(page, "No figures.") {
		t.Errorf("%v:\n%s", err, page)
	}
}
