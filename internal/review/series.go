package review

import (
	"context"
	"math"

	"dungeonescape/core"
	"dungeonescape/internal/playout"
)

// gamesInTask is small enough to keep many workers busy, and to stop soon after Ctrl-C.
const gamesInTask = 8

// series is the play-outs of one course from one prompt. Two series with the same seed can be compared game by game.
type series struct {
	from     core.Checkpoint
	steps    []Step
	seed     uint64
	outcomes []Outcome
	// wanted is how many games it should have after the next play.
	wanted int
}

// play brings each series up to the games that it wants. Progress gets the share of that work that is done.
// If it is stopped, each series keeps the games that it has so far, with no gaps.
func play(ctx context.Context, runner Runner, all []*series, progress func(share float64)) error {
	var tasks []Task
	var owners []*series
	// The series take turns, so that stopping leaves them all about as far along.
	for offset, more := 0, true; more; offset += gamesInTask {
		more = false
		for _, s := range all {
			if first := len(s.outcomes) + offset; first < s.wanted {
				tasks = append(tasks, Task{From: s.from, Steps: s.steps, Seed: s.seed + uint64(first), Games: min(gamesInTask, s.wanted-first)})
				owners, more = append(owners, s), true
			}
		}
	}
	results, done := make([]Result, len(tasks)), 0
	err := runner.Run(ctx, tasks, func(task int, r Result) {
		results[task] = r
		done++
		progress(float64(done) / float64(len(tasks)))
	})
	for i, s := range owners {
		if tasks[i].Seed == s.seed+uint64(len(s.outcomes)) {
			s.outcomes = append(s.outcomes, results[i]...)
		}
	}
	return err
}

func (s *series) count(fits func(Outcome) bool) (n int) {
	for _, o := range s.outcomes {
		if fits(o) {
			n++
		}
	}
	return n
}

func (s *series) wins() int { return s.count(func(o Outcome) bool { return o.Won }) }

// isUnplayable reports whether most of the games never reached an ending.
func (s *series) isUnplayable() bool {
	return 2*s.count(func(o Outcome) bool { return o.Cause == "" }) > len(s.outcomes)
}

// work is the mean cost of a game, in prompts. Setting a game up costs about as much as a few of them,
// and they all cost more on a large map.
func (s *series) work() int {
	const settingUp, cellsToDouble = 10, 1000
	total := 0
	for _, o := range s.outcomes {
		total += o.Prompts
	}
	work := settingUp + total/max(1, len(s.outcomes))
	if s.from.Snapshot != nil {
		work += work * s.from.Snapshot.Shape.Cells() / cellsToDouble
	}
	return work
}

// estimate is a figure in points of win chance.
type estimate = playout.Estimate

func score(o Outcome) float64 { return 100 * playout.Score(o.Won) }

// chance is the share of games won. Its error supposes two more wins and two more losses, so that it is never zero.
func (s *series) chance() estimate {
	var all playout.Sample
	for _, o := range s.outcomes {
		all.Add(score(o))
	}
	return all.Cautious(0, 0, 100, 100)
}

// lead is how much more often a wins than b, over the games that they share. Its error supposes one more game
// won by each alone, so that it is never zero.
func lead(a, b *series) estimate {
	return playout.Paired(a.outcomes, b.outcomes, score).Cautious(100, -100)
}

// rounded keeps one decimal, and never gives a negative zero.
func rounded(points float64) float64 { return math.Round(10*points)/10 + 0 }
