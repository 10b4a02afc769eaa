package check

import (
	"slices"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

// examiner is the check's player: a bot that records whether it gave solutions or guesses, and whether a solution was
// refused.
type examiner struct {
	bots.Seat
	runtime         *scripting.Runtime
	knowing         bool
	solved, guessed bool
	lastSolution    string
	refusedSolution string
	deadline        time.Time
	// favourite is a fight option to choose the first three times it is offered.
	favourite string
	favoured  int
}

func (e *examiner) Ask(p *core.Prompt) (string, error) {
	if time.Now().After(e.deadline) {
		return "", errOutOfTime
	}
	if p.ID == core.PromptFight && e.favoured < 3 && e.Failure == nil && slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == e.favourite }) {
		e.favoured++
		return e.favourite, nil
	}
	if e.knowing && p.Solution != "" {
		e.solved, e.lastSolution = true, p.Solution
		e.guessed = e.guessed || e.runtime.Unsure()
	} else {
		e.guessed = true
	}
	return e.Seat.Ask(p)
}

func (e *examiner) Refuse(r *core.Refusal) {
	e.Seat.Refuse(r)
	if e.Refused == e.lastSolution {
		e.refusedSolution = e.Refused
	}
}
