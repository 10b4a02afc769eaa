package classroom

import (
	"context"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/simulate"
)

// Spread is the marks of many students who all play alike, lowest first. The differences between them are luck.
type Spread []float64

// Mean is the class's mean mark.
func (s Spread) Mean() (mean float64) {
	for _, points := range s {
		mean += points / float64(len(s))
	}
	return mean
}

// At is the mark that lies a share of the way from the lowest to the highest.
func (s Spread) At(share float64) float64 { return s[int(share*float64(len(s)-1)+0.5)] }

// Spread has a bot play the plan's games, and marks them as a class of that many students.
// Where several dungeons are set, each student takes that many games in a row, so the time does not grow with them.
func (a *Assignment) Spread(ctx context.Context, plan simulate.Plan) (Spread, error) {
	var games []played
	rooms := roomsIn(a.Game)
	plan.Each = func(r simulate.Result) {
		game := played{cleared: r.Rooms, rooms: rooms}
		if r.Cause != simulate.Stalled {
			game.ending = &core.Ending{Outcome: core.Outcome(r.Outcome), Cause: r.Cause, Stats: core.Stats{Score: r.Score}}
		}
		games = append(games, game)
	}
	if _, err := simulate.Run(ctx, a.Game, plan); err != nil {
		return nil, err
	}
	spread := make(Spread, len(games))
	for student := range spread {
		theirs := make([]played, a.Dungeons)
		for i := range theirs {
			theirs[i] = games[(student+i)%len(games)]
		}
		_, spread[student] = a.Marks.overall(theirs)
	}
	slices.Sort(spread)
	return spread, ctx.Err()
}
