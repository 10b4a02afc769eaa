package core

import (
	"errors"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// The kinds of prompt.
const (
	PromptName      = "name"
	PromptShop      = "shop"
	PromptAction    = "action"
	PromptDirection = "direction"
	PromptItem      = "item"
	PromptAmount    = "amount"
	PromptFight     = "fight"
	PromptConfirm   = "confirm"
	PromptAsk       = "ask"
	PromptChoose    = "choose"
)

// Answers with a fixed meaning.
const (
	Yes = "y"
	No  = "n"
)

// Prompt is a question: a menu, an amount, or (with neither) free text.
type Prompt struct {
	ID      string
	Text    Message
	Options []Option
	Amount  *Amount
	// Scripted is true when a script asks.
	Scripted bool
	// Solution is what a knowing player would answer. It is for bots and
	// checks, and must never be shown.
	Solution string

	game     *Game
	chosen   []string // the words of the command that this prompt continues
	follow   follower
	fallback string // the answer when a typed line leaves this argument out
}

// follower returns the prompt for a command's next argument, nil when the
// command is whole, or why it cannot be done. It changes nothing.
type follower func(g *Game, words []string) (*Prompt, error)

// Option is one entry of a menu.
type Option struct {
	ID, Label string
	Aliases   []string
	// Note is said after the label: a price, a count.
	Note Message
	// Odds is the chance of success that the player is shown, if HasOdds.
	Odds    rules.Chance
	HasOdds bool
	// Flees marks the way out of a danger.
	Flees bool
	// Unlisted options can be typed but have no number.
	Unlisted bool
	// Letter stands in for the number, in a menu whose labels are numbers too.
	Letter string
	// Cost is paid on choosing it.
	Cost Cost
	// Gives lists the things that choosing it gives, if it succeeds. It only describes the option, so that the doors' odds can be shown.
	Gives []Charge
	// Worth is what it gives, in gold, beyond what the other fields say. It is for bots.
	Worth int
	// In a fight, the party deals Hits if the option succeeds and takes Blows if it fails.
	// Ends is the fight's outcome, for an option that ends it.
	Hits, Blows int
	Ends        Outcome
	// Suffers is the share of the announced move, in percent, that lands even if the option succeeds.
	// Feeds is the fullness that it gives the hungriest member.
	Suffers, Feeds int
	// Opens is true if the option enters the room that the party stands at, and Way says how.
	Opens bool
	Way   rules.Way
	// OddsAfter is the chance of an attack after this option has been taken, for an option that changes it.
	OddsAfter rules.Chance
	// Undescribed marks a script's option that says nothing of what it costs or gives.
	Undescribed bool
}

// Amount asks for a multiple of Step, up to Most. 0 cancels.
type Amount struct {
	Most, Step, Suggested int
	tooMany               Message
}

// View is what the player may know as this prompt is asked.
func (p *Prompt) View() View { return View{p.game} }

// Chosen returns the words of the command that this prompt continues, such as "buy" and "axe" before an amount. They must not be changed.
func (p *Prompt) Chosen() []string { return p.chosen }

// Prompt makes a question of a front end's own, whose answers can be parsed as the game's are.
func (v View) Prompt(id string, text Message, options []Option) *Prompt {
	return &Prompt{ID: id, Text: text, Options: options, game: v.g}
}

// FreeText reports whether any text is an answer.
func (p *Prompt) FreeText() bool { return p.Options == nil && p.Amount == nil }

// ask shows a prompt, and then a prompt for each missing argument, until it has a whole
// command. It returns the command's words, which are valid until the next ask. It returns
// nil if the player cancels or the game is over.
func (g *Game) ask(first Prompt) []string {
	g.dialogue.prompt = first
	g.openHeading()
	for p := &g.dialogue.prompt; !g.Over(); {
		p.game = g
		g.dialogue.asked++
		g.turn.underway = g.turn.underway || p.ID != PromptAction
		g.dialogue.waiting = true
		line, err := g.dialogue.player.Ask(p)
		g.dialogue.waiting = err != nil
		if err != nil {
			g.halt = err
			break
		}
		words, next, err := p.parse(line, append(g.dialogue.words[:0], p.chosen...), true)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			g.dialogue.player.Refuse(refusal)
			continue
		}
		g.dialogue.words, g.turn.underway = words, true
		g.record(words[len(p.chosen):])
		switch {
		case err != nil:
			g.failed(err)
			return nil
		case p.cancelledBy(words):
			return nil
		case next == nil:
			return words
		}
		p = next
	}
	return nil
}

// record passes an accepted answer to the history and the journal.
func (g *Game) record(words []string) {
	journal := g.dialogue.journal
	if g.history.off && journal == nil {
		return
	}
	answer := strings.Join(words, " ")
	if !g.history.off {
		g.history.answers = append(g.history.answers, answer)
	}
	if journal != nil {
		journal.Answered(answer)
	}
}

func (p *Prompt) cancelledBy(words []string) bool {
	return len(words) > 1 && words[len(words)-1] == rules.Cancel
}

func (g *Game) confirm(question Message) bool {
	return g.askYesNo(Prompt{Text: question})
}

func (g *Game) askYesNo(p Prompt) bool {
	p.ID, p.Options = PromptConfirm, g.content.yesNo
	words := g.ask(p)
	return words != nil && words[0] == Yes
}

func scripted(id, text, solution string) Prompt {
	return Prompt{ID: id, Text: Message{Key: EventSay, Text: text}, Scripted: true, Solution: solution}
}

// Ask shows a script's question and returns the text typed, or "" if the game is over.
func (g *Game) Ask(text, solution string) string {
	if words := g.ask(scripted(PromptAsk, text, solution)); words != nil {
		return words[0]
	}
	return ""
}

// Choose shows a script's menu, pays the cost of the option chosen, and returns its index.
// Options that the party cannot afford are left out. If that leaves only one, and it is free,
// it is chosen without asking. Choose returns -1 if none is left, or if the game is over.
func (g *Game) Choose(text string, options []Option, solution string) int {
	p := scripted(PromptChoose, text, solution)
	p.Options = options
	if slices.ContainsFunc(options, func(o Option) bool { return o.Cost != nil }) {
		// Pricing and paying run scripts, which may reuse the caller's list.
		options = slices.Clone(options)
		p.Options = nil
		for i := range options {
			if g.priceOption(&options[i], rules.Owner{}) {
				p.Options = append(p.Options, options[i])
			}
		}
		if p.Options == nil {
			return -1
		}
		if len(p.Options) == 1 && len(options) > 1 && len(p.Options[0].Cost) == 0 {
			return slices.IndexFunc(options, func(o Option) bool { return o.ID == p.Options[0].ID })
		}
		if optionOf(p.Options, solution) == nil {
			p.Solution = ""
		}
	}
	words := g.ask(p)
	i := slices.IndexFunc(options, func(o Option) bool { return words != nil && o.ID == words[0] })
	if i >= 0 {
		for _, charge := range options[i].Cost {
			g.payCharge(charge, rules.Owner{})
		}
	}
	return i
}

// Confirm asks a script's yes-or-no question.
func (g *Game) Confirm(text, solution string) bool {
	return g.askYesNo(scripted(PromptConfirm, text, solution))
}
