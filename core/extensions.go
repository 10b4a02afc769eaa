package core

import (
	"slices"
	"strings"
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

// Owner is the entry of the rules that a script belongs to. The zero Owner is always in force.
type Owner struct{ Section, ID string }

// OwnerOf reads a dotted key, such as "relics.drum".
func OwnerOf(key string) Owner {
	section, id, _ := strings.Cut(key, ".")
	return Owner{section, id}
}

// InForce reports whether an entry applies now: a thing is held, a calling
// lives, an effect lasts, or the foe is of that kind, trait or phase. An entry
// of any other section always does.
func (g *Game) InForce(o Owner) bool {
	switch o.Section {
	case GroupRelics, GroupItems, GroupWeapons, GroupCookware, GroupTreasures:
		kind, known := g.content.kindIndex[o.ID]
		return known && g.stock[kind] > 0
	case "callings":
		return g.WithCalling(o.ID) >= 0
	case "effects":
		return g.effectIndex(o.ID) >= 0
	case "traits":
		return g.foe.species != nil && slices.Contains(g.foe.species.traitIDs, o.ID)
	case "monsters":
		return g.foe.species.isLike(o.ID)
	case "boss_phases":
		return g.foe.Phase == o.ID
	}
	return true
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
