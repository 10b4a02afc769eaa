package review

import (
	"errors"
	"reflect"

	"dungeonescape/core"
)

// rehearsal is a course as it went in a redealt copy of a game.
type rehearsal struct {
	course
	// solution is that of its first prompt, and doors is what the doors show once it is over.
	solution string
	doors    []doorChance
}

var errRehearsed = errors.New("the decision is over")

// rehearse plays one decision in a redealt copy of a game. It starts with steps, and the bot does the rest of it.
// An action that changes nothing is passed over, and the bot's next takes its place. It returns nil if the bot has no answer.
func (w *Worker) rehearse(from core.Checkpoint, seed uint64, steps ...Step) *rehearsal {
	var r rehearsal
	var before *core.Snapshot
	player := &understudy{steps: steps}
	player.watch = func(p *core.Prompt, answer string) error {
		if p.ID == core.PromptAction && len(r.steps) == 1 && r.typed == nil && reflect.DeepEqual(before, withoutDice(player.seat.Game)) {
			r, steps = rehearsal{}, nil
		}
		if len(r.steps) == 0 {
			r.solution, before = p.Solution, withoutDice(player.seat.Game)
		}
		isGivenJourneyOver := len(steps) > 0 && len(r.moves) >= len(steps)
		over := !r.continuedBy(p, answer) || isGivenJourneyOver
		if over && r.prompt() != core.PromptShop || p.ID == core.PromptShop && answer == core.Leave {
			r.doors = doorChances(p.View())
		}
		if over {
			return errRehearsed
		}
		if _, _, refused := p.Parse(answer); refused == nil {
			r.add(p, answer)
		}
		return nil
	}
	w.playOut(from, seed, player)
	if len(r.steps) == 0 {
		return nil
	}
	return &r
}

func withoutDice(g *core.Game) *core.Snapshot {
	s := g.Snapshot()
	s.Dice = nil
	return s
}
