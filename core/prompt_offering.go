package core

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// describe fills in the label and the odds that the rules give an action.
func (g *Game) describe(a *action, o *Option) {
	o.Label = cmp.Or(a.offering.Label, o.Label)
	if strings.Contains(a.offering.Label, "{who}") {
		o.Label = strings.ReplaceAll(o.Label, "{who}", g.Party[max(0, g.WithCalling(a.owner.ID))].Name)
	}
	if strings.Contains(a.offering.Label, "{hungriest}") {
		o.Label = strings.ReplaceAll(o.Label, "{hungriest}", g.Party[g.View().Hungriest()].Name)
	}
	if a.offering.Attack && a.script.InFight {
		o.HasOdds, o.Odds = true, g.dialogue.menu[0].Odds
		bonus := wholeBetween(rules.FigureOr(a.offering.Bonus, 0), -rules.MaxCount, rules.MaxCount)
		if bonus != 0 && (g.oddsAreRead() || a.script.Plain || a.offering.OnlyBetter) {
			o.Odds = g.OddsOf(g.Terms(bonus))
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
