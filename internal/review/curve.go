package review

import (
	"cmp"
	"slices"

	"dungeonescape/core"
)

const (
	mostMarks = 22
	// These are counts of games, at the default effort.
	gamesAtStart     = 300
	gamesAtMark      = 100
	gamesAtRoughMark = 16
)

// mark is a point of the curve: the decision with some index, or the end of the game if there are only that many.
// It has no series if the game is over there.
type mark struct {
	index int
	*series
}

func (a *analysis) decisionAt(index int) *decision {
	if index == len(a.decisions) {
		return a.end
	}
	return a.decisions[index]
}

// addMark adds a point to the curve, unless it is there. All the points share their seeds, which keeps the curve smooth.
func (a *analysis) addMark(index int) {
	place, found := slices.BinarySearchFunc(a.marks, index, func(m mark, index int) int { return cmp.Compare(m.index, index) })
	if !found {
		a.marks = slices.Insert(a.marks, place, mark{index, a.seriesAt(index, a.options.seed(curveDice, 0))})
	}
}

// seriesAt returns a new series in which the bot takes over at a decision, or nil if the game is over there.
func (a *analysis) seriesAt(index int, seed uint64) *series {
	if index == len(a.decisions) && a.ending != "" {
		return nil
	}
	return a.newSeries(Task{From: a.decisionAt(index).from, Seed: seed})
}

// planRoughCurve settles what the game is judged by, and places the points.
func (a *analysis) planRoughCurve() {
	if a.trial.mean(byWins).Mean < leastWinRate {
		a.measure = byProgress
	}
	a.addMark(0)
	a.addMark(len(a.decisions))
	if !a.options.BalanceOnly {
		a.chooseMarks()
	}
	a.wantAtMarks(gamesAtRoughMark, 4*gamesAtRoughMark)
}

// chooseMarks puts points before and after the turns that hold most decisions, such as fights, and then in the widest gaps.
func (a *analysis) chooseMarks() {
	var turns [][2]int
	first := 0
	for i := 1; i <= len(a.decisions); i++ {
		if i == len(a.decisions) || a.decisions[i].played.prompt() == core.PromptAction {
			turns, first = append(turns, [2]int{first, i}), i
		}
	}
	slices.SortStableFunc(turns, func(a, b [2]int) int { return cmp.Compare(b[1]-b[0], a[1]-a[0]) })
	for _, turn := range turns {
		if turn[1]-turn[0] > 1 && len(a.marks) < mostMarks*2/3 {
			a.addMark(turn[0])
			a.addMark(turn[1])
		}
	}
	for len(a.marks) < min(mostMarks, len(a.decisions)+1) {
		from, width := 0, 0
		for i, m := range a.marks[1:] {
			if gap := m.index - a.marks[i].index; gap > width {
				from, width = a.marks[i].index, gap
			}
		}
		a.addMark(from + width/2)
	}
}

// planCurve adds a point on each side of each moment, and plays all the points in full.
func (a *analysis) planCurve() {
	for _, d := range a.mistakes() {
		a.addMark(d.index)
		a.addMark(d.index + 1)
	}
	a.wantAtMarks(gamesAtMark, gamesAtStart)
}

// wantAtMarks asks for games at each point. The first and the last get more, since the balance rests on them.
func (a *analysis) wantAtMarks(inMiddle, atEnds int) {
	for _, m := range a.marks {
		if m.series != nil && (m.index == 0 || m.index == len(a.decisions)) {
			m.wanted = a.games(atEnds)
		} else if m.series != nil {
			m.wanted = a.games(inMiddle)
		}
	}
}

// chanceIn is the mean of a series, or the game's own result if the series is nil.
func (a *analysis) chanceIn(s *series) estimate {
	if s == nil {
		return estimate{Mean: a.measure.score(a.result)}
	}
	return s.mean(a.measure)
}

func (a *analysis) curve() []Point {
	points := []Point{}
	for _, m := range a.marks {
		if m.series == nil || len(m.outcomes) > 0 {
			d, chance := a.decisionAt(m.index), a.chanceIn(m.series)
			points = append(points, Point{At: d.at, Turn: d.turn, Chance: rounded(chance.Mean), Margin: rounded(chance.Margin())})
		}
	}
	return points
}
