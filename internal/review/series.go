package review

import (
	"context"

	"dungeonescape/internal/playout"
)

// gamesInTask is small enough to keep many workers busy, and to stop soon after Ctrl-C.
const gamesInTask = 8

// series is the play-outs of one course from one prompt. Two series with the same seed can be compared game by game.
type series struct {
	// Task says how each game starts. Its Games is not used.
	Task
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
				task := s.Task
				task.Seed, task.Games = s.Seed+uint64(first), min(gamesInTask, s.wanted-first)
				tasks, owners, more = append(tasks, task), append(owners, s), true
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
		if tasks[i].Seed == s.Seed+uint64(len(s.outcomes)) {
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
	if s.From.Snapshot != nil {
		work += work * s.From.Snapshot.Shape.Cells() / cellsToDouble
	}
	return work
}

// showsProgress reports whether any of the games that were not won got somewhere.
func (s *series) showsProgress() bool {
	return s.count(func(o Outcome) bool { return !o.Won && o.Progress > 0 }) > 0
}

// estimate is a figure in points of a measure.
type estimate = playout.Estimate

// measure is what a game is scored by, from 0 to 100.
type measure string

const (
	byWins     measure = "wins"
	byProgress measure = "progress"
)

func (m measure) score(o Outcome) float64 {
	if m == byProgress && !o.Won {
		return o.Progress
	}
	return 100 * playout.Score(o.Won)
}

// mean is the mean score. Its error supposes two more wins and two more losses, so that it is never zero.
func (s *series) mean(m measure) estimate {
	var all playout.Sample
	for _, o := range s.outcomes {
		all.Add(m.score(o))
	}
	return all.Cautious(0, 0, 100, 100)
}

// lead is how much more a scores than b, over the games that they share. Its error supposes one more game
// won by each alone, so that it is never zero.
func (m measure) lead(a, b *series) estimate {
	return playout.Paired(a.outcomes, b.outcomes, m.score).Cautious(100, -100)
}
