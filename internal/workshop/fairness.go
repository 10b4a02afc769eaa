package workshop

import (
	"context"
	"slices"

	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

// Batch is some of the games of dungeon simulate --against default, from the seed First.
type Batch struct {
	Project
	First uint64 `json:"first"`
	Games int    `json:"games"`
}

// Outcomes is how a batch went. Usual is nil for a whole adventure, which has nothing to be compared with.
type Outcomes struct {
	Own    Side     `json:"own"`
	Usual  *Side    `json:"usual,omitempty"`
	Unused []string `json:"unused,omitempty"`
}

// Side is a batch under one set of rules: which games were won, and how many were lost for each cause.
type Side struct {
	Won    []bool         `json:"won"`
	Losses map[string]int `json:"losses"`
}

// Simulator plays one worker's batches, which must all be of the same files. It keeps the content, and what the bot has learnt of it, from one to the next.
type Simulator struct{ own, usual *playout.Games }

// Play plays a batch under the project's rules, and under its adventure's own.
func (s *Simulator) Play(b Batch) (o Outcomes, err error) {
	if s.own == nil {
		game, err := b.Load()
		if err != nil {
			return o, err
		}
		*s = Simulator{own: playout.New(game)}
		if request, _, _ := b.open(); request.Content == "" {
			usual, faults := load.Load(load.Request{BuiltIn: true, Adventure: game.Content.Rules().Adventure.ID})
			if usual == nil {
				return o, faults
			}
			s.usual = playout.New(usual)
		}
	}
	o.Own, o.Unused, err = play(s.own, b)
	if s.usual != nil && err == nil {
		o.Usual = new(Side)
		*o.Usual, _, err = play(s.usual, b)
	}
	return o, err
}

func play(games *playout.Games, b Batch) (side Side, unused []string, err error) {
	careful, _ := bots.Find("careful", bots.DefaultWits) // which is built in
	side.Losses = map[string]int{}
	tally, err := simulate.RunOn(context.Background(), games, simulate.Plan{
		Games: b.Games, Seed: b.First, Jobs: 1, MaxTurns: bots.DefaultMaxTurns, Bot: careful,
		Each: func(g simulate.Result) {
			side.Won = append(side.Won, g.Won())
			if !g.Won() {
				words := append(slices.Clip(games.Content.Content.Rules().Messages["because_"+g.Cause]), g.Cause)
				side.Losses[words[0]]++
			}
		},
	})
	return side, tally.Unused(games.Content), err
}

// Rate is a share from 0 to 1, with its 95% interval.
type Rate struct {
	Share    float64    `json:"share"`
	Interval [2]float64 `json:"interval"`
}

// Total is all the games so far under one set of rules.
type Total struct {
	Rate
	Wins   int            `json:"wins"`
	Losses map[string]int `json:"losses"`

	won []bool
}

func (t *Total) add(side Side) {
	t.won = append(t.won, side.Won...)
	t.Wins += len(side.Won)
	for cause, n := range side.Losses {
		t.Losses[cause], t.Wins = t.Losses[cause]+n, t.Wins-n
	}
	t.Rate = Rate{float64(t.Wins) / float64(len(t.won)), playout.Wilson(t.Wins, len(t.won))}
}

// Fairness is the sum of some batches.
type Fairness struct {
	Games int    `json:"games"`
	Own   Total  `json:"own"`
	Usual *Total `json:"usual,omitempty"`
	// Lead is how much more often the project's games are won than the usual ones.
	Lead         Rate     `json:"lead"`
	BeyondChance bool     `json:"beyondChance"`
	Unused       []string `json:"unused,omitempty"`
}

// Sum adds up one or more batches.
func Sum(batches []Outcomes) (Fairness, error) {
	f, usual := Fairness{Own: Total{Losses: map[string]int{}}, Unused: batches[0].Unused}, Total{Losses: map[string]int{}}
	for _, b := range batches {
		f.Own.add(b.Own)
		f.Unused = slices.DeleteFunc(slices.Clone(f.Unused), func(key string) bool { return !slices.Contains(b.Unused, key) })
		if b.Usual != nil {
			usual.add(*b.Usual)
		}
	}
	f.Games = len(f.Own.won)
	if usual.won != nil {
		paired := simulate.Comparison{Lead: playout.Paired(f.Own.won, usual.won, playout.Score)}
		lead := paired.Lead.Estimate()
		f.Usual, f.Lead, f.BeyondChance = &usual, Rate{lead.Mean, lead.Interval()}, paired.BeyondChance()
	}
	return f, nil
}
