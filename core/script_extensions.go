package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// Extensions is what scripts can do beyond [Scripts]. A game uses these methods if its Scripts has them.
type Extensions interface {
	// Modify runs the modifiers in force. It skips any that fails, and returns the first such error.
	Modify(g *Game, c Change) (Change, error)
	// Describe says whether an action or a fight option is offered, and fills in what its menu shows.
	Describe(g *Game, a *rules.ScriptAction, o *Option) (offered bool, err error)
	// FightOption runs a fight option. The outcome is "" if the fight goes on. Done is false if the script called it off.
	FightOption(g *Game, id string, args []string) (outcome Outcome, done bool, err error)
	FormulaOdds(g *Game, t Terms) (rules.Chance, error)
	FormulaRoll(g *Game, t Terms) (hit bool, err error)
	Encounter(g *Game, id string) error
	// Topic is the text of a script's page of help.
	Topic(g *Game, id string) (string, error)
	// Abandoned reports whether the script that started the current fight has failed, so that the fight should end.
	Abandoned() bool
	// Aside returns scripts that can answer a question from the player without disturbing a script that is waiting at a prompt.
	Aside() Extensions
}

// Topic is the text of a script's page of help, or "" if there is no such page.
func (v View) Topic(id string) string {
	if v.g.scripts.extensions == nil || !slices.Contains(v.g.content.Parts().Topics, id) {
		return ""
	}
	s := v.asking()
	g := s.forScripts()
	text, err := g.scripts.extensions.Topic(g, id)
	if err != nil {
		return err.Error()
	}
	return text
}
