package simulate

import (
	"dungeonescape/core"
	"dungeonescape/internal/env"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

// PlayOuts plays redealt copies of games to their ends with a bot. It is safe for concurrent use.
type PlayOuts struct {
	content  *core.Content
	runtimes *scripting.Pool
	bot      bots.Maker
}

// NewPlayOuts prepares to play games of this content.
func NewPlayOuts(content *load.Loaded, bot bots.Maker) *PlayOuts {
	return &PlayOuts{content: content.Content, runtimes: content.Scripts.NewPool(), bot: bot}
}

// Play redeals a checkpoint with a seed, gives the answers in first, and lets the bot play the rest of the game.
// The same arguments always give the same ending. The error is bots.ErrStalled if the game shows no sign of ending,
// and a core.Misfit if the game refuses one of first.
func (p *PlayOuts) Play(from core.Checkpoint, seed uint64, first ...string) (*core.Ending, error) {
	from = from.Redeal(seed)
	from.Answers = append(from.Answers[:len(from.Answers):len(from.Answers)], first...)
	seat := &bots.Seat{Bot: p.bot()}
	seat.Start(seed)
	runtime := p.runtimes.Get()
	defer p.runtimes.Put(runtime)
	return seat.PlayOn(p.content, from, runtime, nil)
}

// Wins implements env.PlayOuts. A game that stalls is not won.
func (p *PlayOuts) Wins(from core.Checkpoint, seed uint64, first ...string) (bool, error) {
	ending, err := p.Play(from, seed, first...)
	if err == bots.ErrStalled {
		return false, nil
	}
	return err == nil && ending.Outcome == core.Won, err
}

// NewEnv returns an empty set of games, whose play-outs the careful bot plays on up to jobs goroutines.
func NewEnv(content *load.Loaded, jobs int) *env.Env {
	careful, _ := bots.Find("careful", bots.DefaultWits) // a built-in bot is always found
	return env.New(content, NewPlayOuts(content, careful), jobs)
}
