package review

import (
	"hash/fnv"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// standIn is the player of a play-out. It gives the answers in its task's steps, and then those of the careful bot.
//
// It also deals the dice. Each answer gets dice of its own, chosen by the seed and by what the answer does, such as "the
// third attack on this monster". So two play-outs with one seed and different first answers go on to meet much the same
// luck, and fewer of them are needed to tell which answer is better. No dice are dealt twice in a game, so the odds are unchanged.
type standIn struct {
	task  Task
	games *playout.Games
	// watch, if set, sees each answer before it is given. An error stops the game.
	watch func(p *core.Prompt, answer string) error

	seat    bots.Seat
	careful bots.Planner
	seed    uint64
	// steps are those still to give, and dealt counts each deal so far, by its hash.
	steps   []Step
	dealt   map[uint64]uint64
	prompts int
}

// deal is what a set of dice is dealt for.
type deal struct {
	what, foe string
	cell      int
}

// prepare does what the task asks for, before the first answer.
func (s *standIn) prepare(p *core.Prompt) {
	g := s.seat.Game
	if truth := s.task.Truth; truth != nil {
		g.Secrets, p.Solution = slices.Clone(truth.Secrets), truth.Solution
	}
	if s.task.Forgets {
		s.games.Forget(g)
	}
}

func (s *standIn) answer(p *core.Prompt) (answer string, err error) {
	if s.prompts == 0 {
		s.prepare(p)
	}
	s.prompts++
	answer, planned := s.nextStep(p)
	if !planned {
		if p.Scripted {
			s.careful.Reseed(s.deal(deal{what: "bot", cell: p.View().At()}))
		}
		answer, err = s.careful.Answer(p)
	}
	if err == nil && s.watch != nil {
		err = s.watch(p, answer)
	}
	*s.seat.Game.Dice() = core.NewDice(s.deal(dealFor(p, answer)), "")
	return answer, err
}

// hear deals new dice after each event too. Then what follows a fight, for instance, does not depend on how long the fight took.
func (s *standIn) hear(e core.Event) {
	o, v := deal{what: e.Kind}, s.seat.Game.View()
	switch foe := v.Foe(); {
	case e.Kind == core.EventMoved || e.Kind == core.EventSay:
		return
	case foe == nil:
		o.cell, _ = v.Rooms()
	case e.Kind == "hit" || e.Kind == "missed":
		o.what, o.foe = "round", foe.Name+foe.Phase
	case e.Kind == "monster" || e.Kind == "fight_won" || e.Kind == "fight_lost" || e.Kind == core.EventBossPhase:
		o.foe = foe.Name + foe.Phase
	default:
		return // the round's attack may be still to roll, and it should get the same dice however it is made
	}
	*s.seat.Game.Dice() = core.NewDice(s.deal(o), "")
}

// nextStep returns the next of steps if it fits the prompt. Other dice may interrupt a journey with a question, which the
// bot answers. If they leave the party where the steps make no sense, the rest are dropped.
func (s *standIn) nextStep(p *core.Prompt) (answer string, ok bool) {
	if len(s.steps) == 0 {
		return "", false
	}
	step := s.steps[0]
	if step.Prompt == core.PromptAction && p.ID != core.PromptAction {
		return "", false
	}
	if _, _, err := p.Parse(step.Answer); err != nil || step.Prompt != p.ID || step.Cell != p.View().At() {
		s.steps = nil
		return "", false
	}
	s.steps = s.steps[1:]
	return step.Answer, true
}

func dealFor(p *core.Prompt, answer string) deal {
	v := p.View()
	word, _, _ := strings.Cut(answer, " ")
	d, isStep := stepOf(p, answer)
	switch foe := v.Foe(); {
	case isStep:
		return deal{what: rules.ActionMove, cell: v.Shape().Beside(v.At(), d)}
	case p.ID == core.PromptFight && foe != nil:
		if slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == word && o.HasOdds && o.Hits > 0 }) {
			word = p.ID
		}
		return deal{what: word, foe: foe.Name + foe.Phase}
	case p.ID == core.PromptAction && (word == rules.ActionCook || word == rules.ActionInvestigate || word == rules.ActionFight):
		return deal{what: word}
	case p.ID == core.PromptItem || p.ID == core.PromptAmount:
		return deal{what: rules.ActionCook}
	}
	return deal{what: p.ID, cell: v.At()}
}

// deal returns a seed for the next time that a deal comes up.
func (s *standIn) deal(o deal) uint64 {
	const prime = 0x9e3779b97f4a7c15
	name := fnv.New64a()
	name.Write([]byte(o.what))
	name.Write([]byte(o.foe))
	key := name.Sum64()*prime + uint64(o.cell)
	s.dealt[key]++
	return (key*prime+s.dealt[key])*prime*prime + s.seed
}

// stepOf returns the direction of an answer that takes one step.
func stepOf(p *core.Prompt, answer string) (rules.Direction, bool) {
	if p.ID != core.PromptAction && p.ID != core.PromptDirection {
		return 0, false
	}
	return rules.ParseDirection(strings.TrimPrefix(answer, rules.ActionMove+" "))
}
