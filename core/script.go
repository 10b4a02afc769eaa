package core

import (
	"errors"
	"slices"

	"dungeonescape/core/rules"
)

// Outcome is how a fight, a boss phase or a game came out.
type Outcome string

// The outcomes. A game is only ever Won or Lost.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Fled Outcome = "fled"
	// Passed is a fight whose monster is gone, and left no spoils.
	Passed Outcome = "passed"
)

// ErrUnrepeatable marks a script error that might not happen again in a replay, such as
// running out of time. It stops the game, because a replay must come out the same.
var ErrUnrepeatable = errors.New("a script was stopped")

// Scripts runs the behaviour that content defines. If a method returns an error other than
// ErrUnrepeatable, the game reports it, goes on in the player's favour, and is no longer ranked.
type Scripts interface {
	Misfortune(g *Game, id string) error
	Puzzle(g *Game, id string) (solved bool, err error)
	BossPhase(g *Game, id string) (Outcome, error)
	Encounter(g *Game, id string) error
	// Describe says whether an action or a fight option is offered, and fills in what its menu shows.
	Describe(g *Game, a *rules.ScriptAction, o *Option) (offered bool, err error)
	// Argument describes the action's next argument, and changes nothing.
	Argument(g *Game, action string, chosen []string) (Argument, error)
	// Act runs an action. Done is false if the script called it off.
	Act(g *Game, action string, args []string) (done bool, err error)
	// FightOption runs a fight option. The outcome is "" if the fight goes on. Done is false if the script called it off.
	FightOption(g *Game, id string, args []string) (outcome Outcome, done bool, err error)
	// Modify runs the modifiers in force. It skips any that fails, and returns the first such error.
	Modify(g *Game, c Change) (Change, error)
	FormulaOdds(g *Game, t Terms) (rules.Chance, error)
	FormulaRoll(g *Game, t Terms) (hit bool, err error)
	// Topic is the text of a script's page of help.
	Topic(g *Game, id string) (string, error)
	// Fire runs the handlers of an occasion, until one forbids it.
	Fire(g *Game, o Occasion) (allowed bool, err error)
	// RedealSecrets draws each of the game's Secrets again, with the game's dice.
	RedealSecrets(g *Game) error
	// Solution returns the solution to the question that a script is waiting on, after a redeal.
	// It is "" if the solution could give away something that the redeal has not drawn again.
	Solution(g *Game) string
	// Running returns the id of the script that is waiting on a question. QuestionData and QuestionAids return what it gave with that.
	Running() string
	QuestionData() *rules.Value
	QuestionAids() Aids
	// Abandoned reports whether the script that started the current fight has failed, so that the fight should end.
	Abandoned() bool
	// Aside returns scripts that can answer a question from the player without disturbing a script that is waiting at a prompt.
	Aside() Scripts
	// Understudy returns scripts that share nothing with these, to run ahead in a copy of the game. They are valid until the next call.
	Understudy() Scripts
	// Forget drops whatever scripts have kept outside the game's data.
	Forget()
}

// IsForQuestion reports whether this is the throwaway copy of a game that answers a question from the player.
func (g *Game) IsForQuestion() bool { return g.forQuestion }

// Argument is the question for one argument of a script's action.
type Argument struct {
	Text, Solution string
	// Default is the answer when a line leaves the argument out; "" to ask.
	Default  string
	Options  []Option
	FreeText bool
}

// Occasion is what a handler is told. Each hook fills the fields that it needs.
type Occasion struct {
	Hook      rules.Hook
	Cell      int
	Direction rules.Direction
	ID, Name  string
	Rating    int
	Outcome   Outcome
	// ByParty is true if the party started a meeting with a creature.
	ByParty bool
	// Member is the ID of the member concerned, or 0.
	Member int
	// Count is a round, the hits left, a meal's kg or a change in anger.
	Count int
}

// failed deals with a script's error, and reports whether there was one.
func (g *Game) failed(err error) bool {
	switch {
	case err == nil:
		return false
	case g.forQuestion:
	case errors.Is(err, ErrUnrepeatable):
		g.halt = err
	default:
		g.Unranked = true
		g.tell(Message{Key: EventScriptError, Text: err.Error()})
	}
	return true
}

func (g *Game) fire(o Occasion) (allowed bool) {
	if !g.content.Hooked[o.Hook] || g.halt != nil {
		return true
	}
	allowed, err := g.scripts.Fire(g, o)
	return g.failed(err) || allowed
}

// announce holds back an event of that kind until the script's first words, which become its text.
func (g *Game) announce(kind, id string) {
	g.openHeading()
	g.dialogue.heading = heading{kind, id}
}

func (g *Game) misfortune(id string) {
	g.announce(EventMisfortune, id)
	g.failed(g.scripts.Misfortune(g, id))
	g.flushHeading()
}

// Solve sets the puzzle of that id, which a script must define.
func (g *Game) Solve(id string) (solved bool) {
	g.announce(EventPuzzle, id)
	solved, err := g.scripts.Puzzle(g, id)
	g.flushHeading()
	return g.failed(err) || solved
}

// solveOneOf draws a puzzle and sets it. If there is none to draw, the party passes.
func (g *Game) solveOneOf(puzzles *rules.Lottery) bool {
	return puzzles.Total == 0 || g.Solve(g.dice.draw(puzzles))
}

// Topic is the text of a script's page of help, or "" if there is no such page.
func (v View) Topic(id string) string {
	if !slices.Contains(v.g.content.Parts().Topics, id) {
		return ""
	}
	g := v.asking().forScripts()
	text, err := g.scripts.Topic(g, id)
	if err != nil {
		return err.Error()
	}
	return text
}
