// Package playout has a bot finish redealt copies of a game, and does the statistics of games that bots have played.
// Simulations, hints, reviews and env all rest on it.
package playout

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

// Games plays out games of one content. It is safe for concurrent use.
type Games struct {
	Content *load.Loaded
	// Runtimes lends a runtime to each game while it is played.
	Runtimes *scripting.Pool
	// Lessons returns what the careful bot has learnt of the content. The first call has it learn.
	Lessons func() *bots.Lessons
	foreign foreign
	watched func() map[dataKey]int
}

// New prepares to play games of this content.
func New(content *load.Loaded) *Games {
	g := &Games{Content: content, foreign: foreignOf(content), Runtimes: content.Scripts.NewPool()}
	g.Runtimes.SkipsRunaways = true
	g.Lessons, g.watched = sync.OnceValue(g.learn), sync.OnceValue(g.watchData)
	return g
}

// Careful returns a careful bot that has had its lessons, ready for a game.
func (g *Games) Careful(seed uint64) bots.Planner {
	bot := bots.Careful(seed)
	bots.Teach(bot, g.Lessons)
	return bot
}

// Play resumes a checkpoint with a seat as its player, for at most bots.DefaultMaxTurns more turns. The same checkpoint
// and seat always give the same game. The error is bots.ErrStalled if the game shows no sign of ending.
func (g *Games) Play(from core.Checkpoint, seat *bots.Seat) (*core.Ending, error) {
	runtime := g.Runtimes.Get()
	defer g.Runtimes.Put(runtime)
	game, err := from.Resume(g.Content.Content, core.Setup{Player: seat, Scripts: runtime, NoCheckpoints: true}, core.Watcher{})
	if err != nil {
		return nil, err
	}
	seat.Game, seat.MaxTurns = game, game.Turn+bots.DefaultMaxTurns
	ending, err := game.Play()
	if seat.Failure != nil {
		return nil, seat.Failure
	}
	return ending, err
}

// ErrStopped is what a bot returns to stop a play-out that has shown what it was for.
var ErrStopped = errors.New("the play-out was stopped")

// Look resumes a checkpoint, and shows its prompt to a function, if that is not nil. It gives no answer there.
func (g *Games) Look(from core.Checkpoint, watcher core.Watcher, look func(*scripting.Runtime, *core.Game, *core.Prompt)) error {
	runtime, seat := g.Runtimes.Get(), &bots.Seat{MaxTurns: math.MaxInt}
	defer g.Runtimes.Put(runtime)
	game, err := from.Resume(g.Content.Content, core.Setup{Player: seat, Scripts: runtime, NoCheckpoints: true}, watcher)
	seat.Bot = bots.Func(func(p *core.Prompt) (string, error) {
		if look != nil {
			look(runtime, game, p)
		}
		return "", ErrStopped
	})
	if err == nil {
		_, err = game.Play()
	}
	if err == ErrStopped {
		return nil
	}
	return cmp.Or(err, errors.New("the game is over"))
}

// Finish redeals a checkpoint with a seed, gives the answers in first, and lets the careful bot play the rest.
// The error is a core.Misfit if the game refuses one of first.
func (g *Games) Finish(from core.Checkpoint, seed uint64, first ...string) (*core.Ending, error) {
	from = from.Redeal(seed)
	from.Answers = slices.Concat(from.Answers, first)
	return g.Play(from, &bots.Seat{Bot: g.Careful(seed)})
}

// Wins implements env.PlayOuts. A game that stalls is not won.
func (g *Games) Wins(from core.Checkpoint, seed uint64, first ...string) (bool, error) {
	ending, err := g.Finish(from, seed, first...)
	if err == bots.ErrStalled {
		return false, nil
	}
	return err == nil && ending.Outcome == core.Won, err
}
