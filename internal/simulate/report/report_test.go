package report

import (
	"strings"
	"testing"

	"dungeonescape/internal/chart"
	"dungeonescape/internal/textfile"
)

func TestUsersTextStaysText(t *testing.T) {
	const hostile = "=<script>\x1b[31m"
	r := &Report{Subject: Subject{Rules: hostile}, Results: &Results{Games: 1, Endings: map[string]int{hostile: 1}}}
	if page := r.HTML(); strings.Contains(page, "<script") || !strings.Contains(page, "=&lt;script&gt;") {
		t.Error(page)
	}
	if text := r.Text(); strings.Contains(text, "\x1b") || !strings.Contains(text, "100% (1)") {
		t.Error(text)
	}
	var out strings.Builder
	if err := textfile.NewSheet(&out, hostile, " @x", "-x", "a,b", "7").Close(); err != nil || out.String() != "'=<script>,'@x,'-x,\"a,b\",7\n" {
		t.Errorf("%q, %v", out.String(), err)
	}
}

func TestANegativeNumberStaysANumberInASheet(t *testing.T) {
	var out strings.Builder
	if err := textfile.NewSheet(&out, "-1", "-0.5", "-1+1", "-").Close(); err != nil || out.String() != "-1,-0.5,'-1+1,'-\n" {
		t.Errorf("%q, %v", &out, err)
	}
}

func TestAPageHasNoEscapeOrDirectionCharacters(t *testing.T) {
	const typed, shown = "a\x1b[31m\u202e<b\"", "a&lt;b&#34;"
	bars := []bar{{Label: typed, Figure: typed}}
	page := chartPage(typed, typed, []panel{{Title: typed, Note: typed, Lines: []string{typed}, Bars: bars, Curve: chart.Line{Title: typed, Points: []chart.Point{{Label: typed}}}}})
	// The page's title is there twice, and so are the chart's title and the bar's label, which the curve repeats.
	if strings.Count(page, shown) != 10 || strings.ContainsAny(page, "\x1b\u202e") {
		t.Error(page)
	}
}

func TestACurvePutsEachRateAtItsValue(t *testing.T) {
	sweep := &Sweep{Key: "party.gold", Points: []Point{
		{0, &Results{WinRate: 0}}, {25, &Results{WinRate: 0.5, Interval: [2]float64{0.25, 0.75}}}, {100, &Results{WinRate: 1}},
	}}
	page := (&Report{Sweep: sweep}).HTML()
	for _, want := range []string{
		`<polyline points="52.0,214.0 196.0,114.0 628.0,14.0"`, ` 196.0,64.0 `, ` 196.0,164.0 `, `<rect width="50.00%"`, `x1="25.00%" x2="75.00%"`,
	} {
		if !strings.Contains(page, want) {
			t.Errorf("no %s in\n%s", want, page)
		}
	}
}
