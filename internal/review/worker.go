package review

import (
	"hash/fnv"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// Worker plays out games of one content. It is safe for concurrent use.
type Worker struct{ games *playout.Games }

// NewWorker prepares to play games of this content.
func NewWorker(content *load.Loaded) *Worker { return &Worker{playout.New(content)} }

// Play plays a task's games, one after another.
func (w *Worker) Play(t Task) Result {
	result := make(Result, t.Games)
	for i := range result {
		player := &understudy{steps: t.Steps}
		if ending := w.playOut(t.From, t.Seed+uint64(i), player); ending != nil {
			result[i] = Outcome{Won: ending.Outcome == core.Won, Cause: ending.Cause}
		}
		result[i].Prompts = player.prompts
	}
	return result
}

// playOut redeals a checkpoint and plays on from it. It returns nil if the game does not reach an ending.
func (w *Worker) playOut(from core.Checkpoint, seed uint64, player *understudy) *core.Ending {
	player.seat = bots.Seat{Bot: player, Hear: player.hear}
	player.Start(seed)
	ending, _ := w.games.Play(from.Redeal(seed), &player.seat) // the ending is nil after any error
	return ending
}

// understudy is the player of a play-out. It gives the answers in steps, and then those of the careful bot.
//
// It also deals the dice. Each answer gets dice of its own, chosen by the seed and by what the answer does, such as "the
// third attack on this monster". So two play-outs with one seed and different first answers go on to meet much the same
// luck, and fewer of them are needed to tell which answer is better. No dice are dealt twice in a game, so the odds are unchanged.
type understudy struct {
	steps []Step
	// watch, if set, sees each answer before it is given. An error stops the game.
	watch func(p *core.Prompt, answer string) error

	seat    bots.Seat
	careful bots.Planner
	seed    uint64
	dealt   map[occasion]uint64
	prompts int
}

// occasion is what a set of dice is dealt for.
type occasion struct {
	what, foe string
	cell      int
}

func (u *understudy) Start(seed uint64) {
	u.careful, u.seed, u.dealt = bots.Careful(seed), seed, make(map[occasion]uint64, 128)
}

func (u *understudy) Answer(p *core.Prompt) (answer string, err error) {
	u.prompts++
	answer, planned := u.nextStep(p)
	if !planned {
		if p.Scripted {
			u.careful.Reseed(u.deal(occasion{what: "bot", cell: p.View().At()}))
		}
		answer, err = u.careful.Answer(p)
	}
	if err == nil && u.watch != nil {
		err = u.watch(p, answer)
	}
	*u.seat.Game.Dice() = core.NewDice(u.deal(occasionOf(p, answer)), "")
	return answer, err
}

// hear deals new dice after each event too. Then what follows a fight, for instance, does not depend on how long the fight took.
func (u *understudy) hear(e core.Event) {
	o, v := occasion{what: e.Kind}, u.seat.Game.View()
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
	*u.seat.Game.Dice() = core.NewDice(u.deal(o), "")
}

// nextStep returns the next of steps if it fits the prompt. Other dice may interrupt a journey with a question, which the
// bot answers. If they leave the party where the steps make no sense, the rest are dropped.
func (u *understudy) nextStep(p *core.Prompt) (answer string, ok bool) {
	if len(u.steps) == 0 {
		return "", false
	}
	step := u.steps[0]
	if step.Prompt == core.PromptAction && p.ID != core.PromptAction {
		return "", false
	}
	if _, _, err := p.Parse(step.Answer); err != nil || step.Prompt != p.ID || step.Cell != p.View().At() {
		u.steps = nil
		return "", false
	}
	u.steps = u.steps[1:]
	return step.Answer, true
}

func occasionOf(p *core.Prompt, answer string) occasion {
	v := p.View()
	word, _, _ := strings.Cut(answer, " ")
	d, isStep := stepOf(p, answer)
	switch foe := v.Foe(); {
	case isStep:
		return occasion{what: rules.ActionMove, cell: v.Shape().Beside(v.At(), d)}
	case p.ID == core.PromptFight && foe != nil:
		if slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == word && o.HasOdds && o.Hits > 0 }) {
			word = p.ID
		}
		return occasion{what: word, foe: foe.Name + foe.Phase}
	case p.ID == core.PromptAction && (word == rules.ActionCook || word == rules.ActionInvestigate || word == rules.ActionFight):
		return occasion{what: word}
	case p.ID == core.PromptItem || p.ID == core.PromptAmount:
		return occasion{what: rules.ActionCook}
	}
	return occasion{what: p.ID, cell: v.At()}
}

// deal returns a seed for the next time that an occasion comes up.
func (u *understudy) deal(o occasion) uint64 {
	u.dealt[o]++
	name := fnv.New64a()
	name.Write([]byte(o.what))
	name.Write([]byte(o.foe))
	const prime = 0x9e3779b97f4a7c15
	return ((name.Sum64()*prime+uint64(o.cell))*prime+u.dealt[o])*prime*prime + u.seed
}

// stepOf returns the direction of an answer that takes one step.
func stepOf(p *core.Prompt, answer string) (rules.Direction, bool) {
	if p.ID != core.PromptAction && p.ID != core.PromptDirection {
		return 0, false
	}
	return rules.ParseDirection(strings.TrimPrefix(answer, rules.ActionMove+" "))
}
