// Package playout has a bot finish redealt copies of a game, and does the statistics of games that bots have played.
// Simulations, hints, reviews and env all rest on it.
package playout

import (
	"slices"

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
}

// New prepares to play games of this content.
func New(content *load.Loaded) *Games {
	return &Games{Content: content, Runtimes: content.Scripts.NewPool()}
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

// Finish redeals a checkpoint with a seed, gives the answers in first, and lets the careful bot play the rest.
// The error is a core.Misfit if the game refuses one of first.
func (g *Games) Finish(from core.Checkpoint, seed uint64, first ...string) (*core.Ending, error) {
	from = from.Redeal(seed)
	from.Answers = slices.Concat(from.Answers, first)
	return g.Play(from, &bots.Seat{Bot: bots.Careful(seed)})
}

// Wins implements env.PlayOuts. A game that stalls is not won.
func (g *Games) Wins(from core.Checkpoint, seed uint64, first ...string) (bool, error) {
	ending, err := g.Finish(from, seed, first...)
	if err == bots.ErrStalled {
		return false, nil
	}
	return err == nil && ending.Outcome == core.Won, err
}
