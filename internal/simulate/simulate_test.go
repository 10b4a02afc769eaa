package simulate

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// prepare is for the first edition, which is the quicker to play.
func prepare(t *testing.T, bot string, wits rules.Chance, games int, rules ...string) (*load.Loaded, Plan) {
	t.Helper()
	game, faults := load.Load(load.Request{BuiltIn: true, Rules: rules}.AtEdition(1))
	maker, err := bots.Find(bot, wits)
	if game == nil || err != nil {
		t.Fatal(faults, err)
	}
	return game, Plan{Games: games, Seed: 1, Jobs: 2, MaxTurns: bots.DefaultMaxTurns, Bot: maker}
}

func TestBalanceOfTheFirstEdition(t *testing.T) {
	gametest.Slow(t)
	for _, c := range []struct {
		bot         string
		wits        rules.Chance
		rules       []string
		least, most float64
	}{
		{"random", 75, nil, 0, 0.02},
		{"rush", 75, nil, 0, 0.45},
		{"rush", 100, nil, 0, 0.45}, // knowing every answer is no substitute for preparing
		{"careful", 75, nil, 0.70, 0.90},
		{"careful", 75, []string{"easy"}, 0.92, 1},
		{"careful", 75, []string{"hard"}, 0.25, 0.50},
	} {
		game, plan := prepare(t, c.bot, c.wits, 2000, c.rules...)
		tally, err := Run(context.Background(), game, plan)
		if rate := tally.WinRate(); err != nil || rate < c.least || rate > c.most || tally.Endings[Stalled] > 0 {
			t.Errorf("%+v: won %.3f, endings %v, %v", c, rate, tally.Endings, err)
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	for _, bot := range bots.Names() {
		_, plan := prepare(t, bot, 75, 60)
		game, _ := load.Load(load.Request{BuiltIn: true})
		var runs [2][]Result
		var tallies [2]*Tally
		for i, jobs := range []int{1, 5} {
			plan.Jobs, plan.Each = jobs, func(g Result) { runs[i] = append(runs[i], g) }
			tallies[i], _ = Run(context.Background(), game, plan)
		}
		if len(runs[0]) != 60 || !slices.Equal(runs[0], runs[1]) || !reflect.DeepEqual(tallies[0], tallies[1]) {
			t.Errorf("%s differs", bot)
		}
	}
}

func TestAnInterruptedRunReportsWhatWasPlayed(t *testing.T) {
	game, plan := prepare(t, "rush", 75, 1_000_000, "classic")
	ctx, cancel := context.WithCancel(context.Background())
	seen := 0
	plan.Each = func(Result) { seen++; cancel() }
	if tally, err := Run(ctx, game, plan); err != nil || tally.Games != seen || seen == 0 || seen == plan.Games {
		t.Errorf("%d games, %d seen, %v", tally.Games, seen, err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func TestStatistics(t *testing.T) {
	if got := (&Tally{Games: 100, Wins: 50}).Interval(); !near(got[0], 0.4038) || !near(got[1], 0.5962) {
		t.Errorf("interval of 50 in 100: %v", got)
	}
	if got := (&Tally{Games: 10}).Interval(); got[0] != 0 || !near(got[1], 0.2775) {
		t.Errorf("interval of 0 in 10: %v", got)
	}
	// 2 * (1 + 10) / 1024
	if p := (Comparison{Lead: playout.Sample{Games: 50, Sum: 9 - 1, Squares: 9 + 1}}).P(); !near(p, 0.021484) {
		t.Errorf("p of 9 against 1: %v", p)
	}
	s := Counts{2: 1, 4: 2, 30: 1}.Summary()
	if s.Mean != 10 || s.Median != 4 || !near(s.Deviation, 13.36663) || len(s.Histogram) != 7 || s.Histogram[0] != (Bin{0, 4, 3}) {
		t.Errorf("summary: %+v", s)
	}
}

func TestParseRange(t *testing.T) {
	for text, want := range map[string][]float64{"k=0:0.3:0.1": {0, 0.1, 0.2, 0.3}, "k=30%:10%:10%": {30, 20, 10}, "k=1:2:0": nil, "k=1:2": nil, "k=0:1e9:1": nil} {
		if r, err := ParseRange(text); !slices.Equal(r.Values, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: %v, %v", text, r.Values, err)
		}
	}
}
