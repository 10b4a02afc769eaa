package content_test

import (
	"cmp"
	"math"
	"testing"

	"dungeonescape/internal/gametest"
)

// The balance tests run in one of three ways.
//
//   - An ordinary run plays quickGames, allows each target its margin, and skips the slow tests.
//   - A full run (see gametest.Full) allows no margin. It plays fullGames, but a win rate
//     stops sooner once it is clearly inside or outside its bounds.
//   - With -balance N, every figure is measured over exactly N games, with no margin.
const (
	quickGames = 300
	fullGames  = 5000
	// batchGames is how many more games a full run plays before it looks at a win rate again.
	batchGames = 250
	// clearErrors is how many standard errors from its bounds a win rate must be to stop early.
	clearErrors = 3
)

// exact reports whether targets are held to their bounds with no margin.
func exact() bool { return *balanceGames > 0 || gametest.Full() }

// sampleSize is the most games that any figure is measured over.
func sampleSize() int {
	if exact() {
		return cmp.Or(*balanceGames, fullGames)
	}
	return quickGames
}

// firstSeed is 1 unless a flag says otherwise. A full run plays the seeds of docs/figures.md, so that it checks those figures.
func firstSeed() uint64 {
	if gametest.Full() {
		return cmp.Or(*balanceSeed, 1_000_001)
	}
	return cmp.Or(*balanceSeed, 1)
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
}

func skipUnlessExact(t *testing.T) {
	skipIfShort(t)
	if !exact() {
		t.Skip("plays many thousands of games; set DUNGEON_FULL_TESTS=1")
	}
}

// target is the range that a figure is meant to be in. Only an ordinary run may miss it by the margin.
type target struct {
	what                string
	least, most, margin float64
}

// check fails the test if the figure misses the target. A share of nothing is NaN, which misses every target.
func (want target) check(t *testing.T, got float64) {
	t.Helper()
	if exact() {
		want.margin = 0
	}
	t.Logf("%-58s %6.1f  (%g to %g)", want.what, got, want.least, want.most)
	if math.IsNaN(got) || got < want.least-want.margin || got > want.most+want.margin {
		t.Errorf("%s is %.2f, and is meant to be from %g to %g", want.what, got, want.least, want.most)
	}
}

// checkWins holds the percentage of games that a trial wins to the target.
func (want target) checkWins(t *testing.T, tr trial) {
	t.Helper()
	s := &series{trial: tr}
	over := func(games int) estimate { return winRate(s.first(t, games)) }
	games := want.gamesNeeded(0, over)
	want.check(t, over(games).points)
	t.Logf("    of %d games", games)
}

// checkLead holds the points by which a wins more often than b, on the same seeds, to the target.
func (want target) checkLead(t *testing.T, a, b *series) {
	t.Helper()
	over := func(games int) estimate { return lead(a.first(t, games), b.first(t, games)) }
	games := want.gamesNeeded(-100, over)
	want.check(t, over(games).points)
	t.Logf("    %.1f%% against %.1f%%, of %d games", winRate(a.won[:games]).points, winRate(b.won[:games]).points, games)
}

// gamesNeeded is how many games this run measures a figure over. The figure cannot be below lowest or above 100.
func (want target) gamesNeeded(lowest float64, over func(games int) estimate) int {
	if gametest.Full() && *balanceGames == 0 {
		return want.gamesToSettle(lowest, over)
	}
	return sampleSize()
}

// gamesToSettle returns the fewest games that put a figure clearly inside or outside the target, or else fullGames.
func (want target) gamesToSettle(lowest float64, over func(games int) estimate) int {
	for games := batchGames; games < fullGames; games += batchGames {
		e := over(games)
		low, high := max(lowest, e.points-clearErrors*e.standardError), min(100, e.points+clearErrors*e.standardError)
		inside, outside := want.least <= low && high <= want.most, high < want.least || want.most < low
		if inside || outside {
			return games
		}
	}
	return fullGames
}

// series plays a trial's games only as they are needed, and remembers which were won.
type series struct {
	trial trial
	won   []bool
}

// first returns the results of the first so many games.
func (s *series) first(t *testing.T, games int) []bool {
	if played := len(s.won); played < games {
		s.trial.skip, s.trial.games = played, games-played
		s.won = append(s.won, s.trial.run(t).won...)
	}
	return s.won[:games]
}

// estimate is a win rate, or a difference between two, in percentage points.
type estimate struct{ points, standardError float64 }

// winRate is the lead over a player who never wins.
func winRate(won []bool) estimate { return lead(won, make([]bool, len(won))) }

// lead estimates how much more often a wins than b, from their results on the same seeds.
func lead(a, b []bool) estimate {
	var onlyA, onlyB float64
	for i := range a {
		if a[i] && !b[i] {
			onlyA++
		} else if b[i] && !a[i] {
			onlyB++
		}
	}
	games := float64(len(a))
	mean := (onlyA - onlyB) / games
	// One more difference is counted than was seen, so that seeing none is not taken for certainty.
	variance := (onlyA+onlyB+1)/games - mean*mean
	return estimate{100 * mean, 100 * math.Sqrt(variance/games)}
}

func TestAWinRateStopsEarlyOnlyWhenItIsClear(t *testing.T) {
	// Each case wins that many of every 250 games, and should stop after that many games.
	for _, c := range []struct {
		wins, games int
		want        target
	}{
		{170, 250, target{"well inside", 55, 80, 0}},
		{50, 250, target{"well outside", 55, 80, 0}},
		{190, 1250, target{"four points inside", 55, 80, 0}},
		{201, fullGames, target{"just outside", 55, 80, 0}},
		{199, fullGames, target{"just inside", 55, 80, 0}},
		{0, 250, target{"never won, as wanted", 0, 1.9, 0}},
		{0, fullGames, target{"no lead, where any would do", leastGap, 100, 0}},
	} {
		gametest.Equal(t, c.want.what, c.want.gamesToSettle(0, func(games int) estimate {
			a := make([]bool, games)
			for i := range a {
				a[i] = i%250 < c.wins
			}
			return winRate(a)
		}), c.games)
	}
}
