package classroom

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/review"
	"dungeonescape/internal/store/save"
)

// Review sets the Balance of each grade that has a legal game, and returns what the instructor must know.
// Progress gets the share of the work that is done. If ctx ends, the remaining grades are left as they are.
func (m *Marking) Review(ctx context.Context, grades []Grade, effort int, progress func(share float64)) (warnings []string) {
	games, done := 0, 0
	for _, g := range grades {
		games += len(g.counted)
	}
	options := review.Options{
		Runner: review.NewWorker(m.Game, m.Jobs), Effort: effort, BalanceOnly: true,
		Progress: func(share float64) { progress((float64(done) + share) / float64(games)) },
	}
	for i := range grades {
		g := &grades[i]
		var mean review.Balance
		judged := 0
		for _, v := range g.counted {
			b, err := m.balanceOf(ctx, v.data, options)
			if ctx.Err() != nil {
				return append(warnings, fmt.Sprintf("stopped after reviewing %d of %d games", done, games))
			}
			done++
			if err != nil {
				warnings = append(warnings, fmt.Sprintf("%s: %s has no luck or choices: %s", g.Student, v.name(), reason(err)))
				continue
			}
			judged++
			share := 1 / float64(len(g.counted))
			mean.Luck, mean.Choices = mean.Luck+share*b.Luck, mean.Choices+share*b.Choices
			mean.LuckMargin, mean.ChoicesMargin = math.Hypot(mean.LuckMargin, share*b.LuckMargin), math.Hypot(mean.ChoicesMargin, share*b.ChoicesMargin)
		}
		if judged > 0 && judged == len(g.counted) {
			g.Balance = &mean
		}
	}
	return warnings
}

func (m *Marking) balanceOf(ctx context.Context, data []byte, options review.Options) (*review.Balance, error) {
	file, err := save.Parse("", data)
	if err != nil {
		return nil, err
	}
	// A game that was played with a rewording has other names in it, so it is played out in that wording.
	if added := file.Content.Layers[len(m.Game.Bundle.Layers):]; len(added) > 0 {
		reworded, faults := m.Game.Reworded(added)
		if reworded == nil {
			return nil, faults
		}
		options.Runner = review.NewWorker(reworded, m.Jobs)
	}
	file.Assignment = nil // it is only the student who may not review an unfinished game
	game, err := review.Open(file)
	if err != nil {
		return nil, err
	}
	r, err := game.Review(ctx, options)
	if err == nil && r.Balance == nil {
		err = errors.New(r.Notes[0])
	}
	return r.Balance, err
}

// WithBalances adds the columns luck and choices, and then their margins, to the Table of some grades, before the note.
func WithBalances(table [][]string, grades []Grade) [][]string {
	at := slices.Index(table[0], "note")
	rows := [][]string{slices.Insert(table[0], at, "luck", "choices", "luck_margin", "choices_margin")}
	for i, g := range grades {
		cells := make([]string, 4)
		if b := g.Balance; b != nil {
			cells = problem.Names([]float64{b.Luck, b.Choices, b.LuckMargin, b.ChoicesMargin}, func(points float64) string { return fmt.Sprintf("%.1f", points) })
		}
		rows = append(rows, slices.Insert(table[i+1], at, cells...))
	}
	return rows
}
