package report

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui/prose"
)

// moment is when the game rolls for a misfortune.
type moment struct {
	// after is what scripts are told that the roll follows: an action's id, or "room".
	after         string
	lost, keyUsed bool
}

var afterAction = moment{after: rules.ActionInvestigate}

func (o moment) String() string {
	switch {
	case o == afterAction:
		return lang.Text("After any action but a move")
	case o.lost && o.keyUsed:
		return lang.Text("After a defeat in a room that a key opened")
	case o.lost:
		return lang.Text("After a defeat in a room entered without a key")
	case o.keyUsed:
		return lang.Text("After a win in a room that a key opened")
	}
	return lang.Text("After a win in a room entered without a key")
}

// strikes is how often each misfortune really happens at one moment, by id.
// That is less often than it is drawn, since a script can call off a draw, or do nothing with it.
type strikes struct {
	moment
	chances map[string]rules.Chance
}

func (s strikes) total() (sum rules.Chance) {
	for _, id := range slices.Sorted(maps.Keys(s.chances)) {
		sum += s.chances[id]
	}
	return sum
}

// misfortuneOdds asks the game's scripts what they make of each draw, at each moment. The first is afterAction.
// It is nil for a game without misfortunes.
func misfortuneOdds(game *load.Loaded) (odds []strikes) {
	inForce, weights, allWeights := game.Content.Rules(), map[string]int{}, 0
	for id, m := range inForce.Misfortunes {
		if m.Enabled && m.Weight > 0 {
			weights[id], allWeights = m.Weight, allWeights+m.Weight
		}
	}
	if allWeights == 0 {
		return nil
	}
	ids, scripts, blanks := slices.Sorted(maps.Keys(weights)), game.Scripts.NewRuntime(), map[bool][]string{}
	for _, id := range ids {
		for _, keyUsed := range []bool{false, true} {
			if doesNothing(plainParty(game.Content, scripts), id, keyUsed) {
				blanks[keyUsed] = append(blanks[keyUsed], id)
			}
		}
	}
	g := plainParty(game.Content, scripts)
	add := func(o moment, rolled rules.Chance) {
		s := strikes{o, map[string]rules.Chance{}}
		for _, id := range ids {
			for struck, chance := range outcomes(g, o, id, rolled) {
				s.chances[struck] += chance * rules.Chance(weights[id]) / rules.Chance(allWeights)
			}
		}
		maps.DeleteFunc(s.chances, func(id string, _ rules.Chance) bool { return slices.Contains(blanks[o.keyUsed], id) })
		odds = append(odds, s)
	}
	add(afterAction, inForce.Turn.MisfortuneChance)
	if _, rooms := g.View().Rooms(); inForce.Rooms != nil && rooms > 0 {
		for _, keyUsed := range []bool{false, true} {
			add(moment{"room", false, keyUsed}, inForce.Rooms.WinMisfortuneChance)
			add(moment{"room", true, keyUsed}, inForce.Rooms.LossMisfortuneChance)
		}
	}
	return odds
}

// plainParty starts a game whose party has no callings, and holds food, armor, cookware and a weapon.
func plainParty(content *core.Content, scripts core.Scripts) *core.Game {
	newBot, _ := bots.Find("random", 0) // it is built in
	seat := &bots.Seat{Bot: newBot(), MaxTurns: bots.DefaultMaxTurns}
	seat.Start(0)
	g := core.New(content, core.Setup{Player: seat, Scripts: scripts})
	g.Rehearse(false)
	for member := range g.Party {
		g.SetCalling(member, "", false)
	}
	for _, group := range []string{rules.Ingredients, rules.Armor, rules.GroupCookware, rules.GroupWeapons} {
		kinds := content.Kinds()
		if at := slices.IndexFunc(kinds, func(k rules.Kind) bool { return k.Group == group && k.Enabled }); at >= 0 {
			g.Give(kinds[at].ID, 1)
		}
	}
	return g
}

// doesNothing runs a misfortune, and reports whether it left the game as it was, without even rolling a die or asking anything.
func doesNothing(g *core.Game, id string, keyUsed bool) bool {
	before, asked := g.Snapshot(), g.Asked()
	g.RehearseMisfortune(id, keyUsed)
	return !g.Over() && g.Asked() == asked && reflect.DeepEqual(g.Snapshot(), before)
}

// outcomes is the chance of each misfortune at a moment, if every draw gave the one called id.
// One try gives the exact answer, unless a script rolls dice. Then it takes the mean of many.
func outcomes(g *core.Game, o moment, id string, rolled rules.Chance) map[string]rules.Chance {
	const mostTries = 2000
	chances, tries := map[string]rules.Chance{}, 0
	for before := *g.Dice(); tries == 0 || tries < mostTries && !reflect.DeepEqual(*g.Dice(), before); tries++ {
		if struck, chance := g.RehearseDraw(id, rolled, o.after, o.keyUsed); struck != "" && chance > 0 {
			chances[struck] += min(chance, 100)
		}
	}
	for struck := range chances {
		chances[struck] /= rules.Chance(tries)
	}
	return chances
}

// oddsLines words the odds as a paragraph and a list.
func oddsLines(content *core.Content, odds []strikes, words prose.Writer) []string {
	lines := []string{lang.Text("How often a misfortune strikes a party that has food, cookware, weapons and armor, unless a calling, an effect or something that it carries says otherwise:")}
	for _, s := range odds {
		text := lang.Text("never")
		if len(s.chances) > 0 {
			each := problem.Names(slices.Sorted(maps.Keys(s.chances)), func(id string) string {
				return words.NameOf("misfortunes", id) + " " + prose.Percent(s.chances[id])
			})
			text = prose.Percent(s.total()) + " (" + strings.Join(each, ", ") + ")"
		}
		lines = append(lines, "  "+s.String()+": "+text+".")
	}
	// A feature may call off a draw for reasons that no one moment shows, such as what was drawn last.
	for _, script := range content.Parts().Modifiers[rules.ModifyMisfortune] {
		if script.Owner.Section == "features" {
			lines = append(lines, "  "+lang.Say("Except: {text}", "text", words.Account(script.Owner.Section, script.Owner.ID)))
		}
	}
	return lines
}
