package core

import (
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// offering is an Offering, ready for play.
type offering struct {
	test rules.Test
	// label is cut at each name that it has in it: the pieces with an odd index are "who" or "hungriest".
	label              []string
	attack, onlyBetter bool
	bonus              int
}

func (c *Content) offeringFor(o *rules.Offering) offering {
	if o == nil {
		return offering{}
	}
	ready := offering{test: c.TestFor(o.Condition), attack: o.Attack, onlyBetter: o.OnlyBetter, bonus: wholeBetween(rules.FigureOr(o.Bonus, 0), -rules.MaxCount, rules.MaxCount)}
	if o.Label != "" {
		ready.label = strings.Split(strings.NewReplacer("{who}", "\nwho\n", "{hungriest}", "\nhungriest\n").Replace(o.Label), "\n")
	}
	return ready
}

// describe fills in the label and the odds that the rules give an action.
func (g *Game) describe(a *action, o *Option) {
	if pieces := a.offering.label; len(pieces) == 1 {
		o.Label = pieces[0]
	} else if pieces != nil {
		var label strings.Builder
		label.Grow(2 * MaxName)
		for i, piece := range pieces {
			switch {
			case i%2 == 0:
				label.WriteString(piece)
			case piece == "who":
				label.WriteString(g.Party[max(0, g.WithCalling(a.owner.ID))].Name)
			default:
				label.WriteString(g.Party[g.View().Hungriest()].Name)
			}
		}
		o.Label = label.String()
	}
	if a.offering.attack && a.script.InFight {
		o.HasOdds, o.Odds = true, g.dialogue.menu[0].Odds
		if a.offering.bonus != 0 && (g.oddsAreRead() || a.script.Plain || a.offering.onlyBetter) {
			o.Odds = g.OddsOf(g.Terms(a.offering.bonus))
		}
	}
}

// beatsAttack reports whether a fight option has better odds than a plain attack, or softens a move that would kill.
func (g *Game) beatsAttack(o *Option) bool {
	return max(o.Odds, o.OddsAfter) > g.dialogue.menu[0].Odds || o.Suffers > 0 && o.Suffers < 100 && slices.ContainsFunc(g.Party, g.foe.Intent.Kills)
}

// oddsAreRead is false while a resumed game passes a menu that nobody will see, so that its odds need not be worked
// out. If a script has a part in the odds they always are, since the script's failure would change the game.
func (g *Game) oddsAreRead() bool {
	replaying, ok := g.dialogue.player.(*catchUp)
	return !ok || replaying.showsNextPrompt() || g.hasFormula() || len(g.content.Parts().Modifiers[rules.ModifyTerms]) > 0
}
