package core

import (
	"slices"
)

// Extensions is the rest of what Scripts may do. A game uses it if its Scripts has these methods too.
type Extensions interface {
	// Modify runs the modifiers in force. It passes over one that fails, and reports the first.
	Modify(g *Game, c Change) (Change, error)
	// Describe says whether an action or a fight option is offered, and fills in what its menu shows.
	Describe(g *Game, a *ScriptAction, o *Option) (offered bool, err error)
	// FightOption runs one. The outcome is "" if the fight goes on. It is not done if the script called it off.
	FightOption(g *Game, id string, args []string) (outcome Outcome, done bool, err error)
	FormulaOdds(g *Game, t Terms) (Chance, error)
	FormulaRoll(g *Game, t Terms) (hit bool, err error)
	Encounter(g *Game, id string) error
	// Topic is the text of a script's page of help.
	Topic(g *Game, id string) (string, error)
	// Abandoned reports whether the script that is running the game has failed, so that it should return.
	Abandoned() bool
	// Aside returns scripts for a question from the player, which cost a script that is waiting nothing.
	Aside() Extensions
}

// aside answers a question from the player, such as the odds. Nothing that
// scripts do meanwhile reaches the game, a failure included.
func (g *Game) aside(ask func()) {
	extensions, asking := g.extensions, g.asking
	if extensions != nil {
		g.extensions = extensions.Aside()
	}
	g.asking = true
	ask()
	g.extensions, g.asking = extensions, asking
}

// Topic is the text of a script's page of help, or "" if there is no such page.
func (v View) Topic(id string) (text string) {
	g := v.g
	if g.extensions == nil || !slices.Contains(g.content.parts.Topics, id) {
		return ""
	}
	g.aside(func() {
		var err error
		text, err = g.extensions.Topic(g, id)
		if err != nil {
			text = err.Error()
		}
	})
	return text
}
