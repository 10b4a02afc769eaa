package simulate

import (
	"cmp"
	"context"
	"slices"

	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// Entrant is a bot in a tournament.
type Entrant struct {
	Name string
	Bot  bots.Maker
	// Done, if set, gets the entrant's results once it has played every game.
	Done func(*Tally)
}

// Standing is how an entrant did.
type Standing struct {
	Name string
	*Tally
}

// Tournament has each entrant play the plan's seeds, and ranks them by wins and then by mean score.
// If ctx ends early, it ranks those that had finished.
func Tournament(ctx context.Context, content *load.Loaded, entrants []Entrant, plan Plan) ([]Standing, error) {
	var standings []Standing
	for _, e := range entrants {
		plan.Bot, plan.isPaired = e.Bot, true
		tally, err := Run(ctx, content, plan)
		if err != nil {
			return nil, err
		}
		if tally.Games < plan.Games {
			continue
		}
		standings = append(standings, Standing{e.Name, tally})
		if e.Done != nil {
			e.Done(tally)
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Or(b.Wins-a.Wins, cmp.Compare(b.Score.Summary().Mean, a.Score.Summary().Mean), len(a.Forfeits)-len(b.Forfeits), cmp.Compare(a.Name, b.Name))
	})
	return standings, nil
}
