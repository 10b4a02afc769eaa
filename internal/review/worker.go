package review

import (
	"context"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// Worker plays out games of one content, on this process's goroutines. It is safe for concurrent use.
type Worker struct {
	games *playout.Games
	jobs  int
}

// NewWorker prepares to play games of this content. Run plays up to jobs of them at a time.
func NewWorker(content *load.Loaded, jobs int) *Worker {
	return &Worker{playout.New(content), max(1, jobs)}
}

// Run implements Runner.
func (w *Worker) Run(ctx context.Context, tasks []Task, done func(task int, r Result)) error {
	var reporting sync.Mutex
	parallel.Each(len(tasks), w.jobs, func(i int) {
		if ctx.Err() == nil {
			result := w.Play(tasks[i])
			reporting.Lock()
			defer reporting.Unlock()
			done(i, result)
		}
	})
	return ctx.Err()
}

// Play plays a task's games, one after another.
func (w *Worker) Play(t Task) Result {
	result, player := make(Result, t.Games), w.newStandIn(t)
	for i := range result {
		result[i] = w.playOut(player, t.Seed+uint64(i))
	}
	return result
}

func (w *Worker) newStandIn(t Task) *standIn {
	return &standIn{task: t, games: w.games, careful: w.games.Careful(0), dealt: map[uint64]uint64{}}
}

// playOut redeals the checkpoint of a stand-in's task, and plays on from it.
func (w *Worker) playOut(player *standIn, seed uint64) Outcome {
	player.seat = bots.Seat{Bot: bots.Func(player.answer), Hear: player.hear}
	player.seed, player.steps, player.prompts = seed, player.task.Steps, 0
	player.careful.Start(seed)
	clear(player.dealt)
	ending, err := w.games.Play(player.task.From.Redeal(seed), &player.seat)
	if err != nil {
		return Outcome{Prompts: player.prompts}
	}
	outcome := outcomeOf(player.seat.Game, ending)
	outcome.Prompts = player.prompts
	return outcome
}

func outcomeOf(g *core.Game, ending *core.Ending) Outcome {
	return Outcome{Won: ending.Outcome == core.Won, Cause: ending.Cause, Progress: 100 * float64(g.RoomsCleared) / float64(g.Rooms+1)}
}
