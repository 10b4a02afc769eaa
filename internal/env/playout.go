package env

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"

	"dungeonescape/core"
	"dungeonescape/internal/parallel"
)

// How many games one request plays out if it does not say, and at most.
const (
	usualPlayOuts = 100
	mostPlayOuts  = 100_000
)

// PlayOuts plays redealt copies of a game to their ends. It must be safe for concurrent use.
type PlayOuts interface {
	// Wins redeals a checkpoint with a seed, gives the answers in first, and reports whether a bot then wins.
	// The error is a core.Misfit if the game refuses one of first.
	Wins(from core.Checkpoint, seed uint64, first ...string) (bool, error)
}

func (e *Env) playOut(ctx context.Context, r request) error {
	from, err := e.checkpointOf(r.Game)
	if err != nil {
		return err
	}
	games := *cmp.Or(r.Games, new(usualPlayOuts))
	if games < 1 || games > mostPlayOuts {
		return fmt.Errorf(`"games" is %d; use 1 to %d`, games, mostPlayOuts)
	}
	var first []string
	if r.Answer != nil {
		first = []string{*r.Answer}
	}
	var wins atomic.Int64
	seed, failures := e.seedFor(r), make([]error, games)
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	parallel.Each(games, e.jobs, func(i int) {
		if ctx.Err() != nil {
			return
		}
		// The seed is scrambled, so that requests with neighbouring seeds share no games.
		won, err := e.playOuts.Wins(from, rand.NewPCG(seed, uint64(i)).Uint64(), first...)
		if err != nil {
			failures[i] = err
			giveUp()
		} else if won {
			wins.Add(1)
		}
	})
	err = cmp.Or(cmp.Or(failures...), ctx.Err())
	if errors.As(err, new(core.Misfit)) && first != nil {
		return fmt.Errorf("the answer %.60q is refused; give playout one of the prompt's answers", first[0])
	} else if err != nil {
		return err
	}
	fmt.Fprintf(&e.reply, `{"games":%d,"wins":%d}`+"\n", games, wins.Load())
	return nil
}
