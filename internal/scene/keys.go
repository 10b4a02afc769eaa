package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

const (
	surrender = "surrender"

	cancelKey, attackKey, fleeKey = "0", "1", "9"
	// fightDigits go to a game's commonest fight options, and fightLetters to the rest. No free command starts with one of these.
	fightDigits  = "2345678"
	fightLetters = "bcdfgjknptuvxz"
)

// Keyed returns a prompt's options in a person's order, each with its key as its Letter.
func Keyed(p *core.Prompt) []core.Option {
	options, number := slices.Clone(p.Options), 0
	if HasFixedKeys(p) {
		keys := fightKeys(p.View().Content().Parts().FightOptions)
		keys[options[0].ID] = attackKey
		for i := range options {
			options[i].Letter = keys[options[i].ID]
		}
		// Fleeing comes last, but for the options that have no key.
		order := func(o core.Option) int {
			return strings.Index(attackKey+fightDigits+fightLetters+fleeKey+" ", cmp.Or(o.Letter, " "))
		}
		slices.SortStableFunc(options, func(a, b core.Option) int { return order(a) - order(b) })
		return options
	}
	for i := range options {
		switch o := &options[i]; {
		case p.ID == core.PromptConfirm:
			o.Letter = o.ID
		case !o.Unlisted:
			number++
			o.Letter = cmp.Or(o.Letter, strconv.Itoa(number))
		case o.ID == rules.Cancel:
			o.Letter = cancelKey
		}
	}
	return options
}

// HasFixedKeys is true at a fight of rounds. Its keys are not the places on the menu, so the game's prompt cannot read them.
func HasFixedKeys(p *core.Prompt) bool {
	return p.ID == core.PromptFight && p.View().Foe() != nil && p.View().Foe().Rounds
}

// IsGrave is true of an option that no slip may choose.
func IsGrave(p *core.Prompt, id string) bool { return id == surrender && HasFixedKeys(p) }

// fightKeys gives a key to each of a game's fight options, by its id. The keys depend only on the content, so an option has
// the same one in every fight. If there are more options than keys, the last have none, and are typed by name.
func fightKeys(all []rules.ScriptAction) map[string]string {
	keys, free := map[string]string{}, fightDigits+fightLetters+fleeKey
	// give gives an option the first of some keys that is free, unless another option's id could be meant by it.
	give := func(o *rules.ScriptAction, wanted string) {
		for _, key := range strings.Split(wanted, "") {
			startsAnother := func(other rules.ScriptAction) bool { return other.ID != o.ID && strings.HasPrefix(other.ID, key) }
			if keys[o.ID] == "" && strings.Contains(free, key) && !slices.ContainsFunc(all, startsAnother) {
				keys[o.ID], free = key, strings.Replace(free, key, "", 1)
			}
		}
	}
	for i := range all {
		switch o := &all[i]; {
		case o.Flees:
			give(o, fleeKey)
		case !slices.Contains([]string{"traits", "monsters", "boss_phases", "relics"}, o.Owner.Section):
			give(o, fightDigits)
		}
	}
	// An option that has no digit takes a letter of its id if it can.
	for i := range all {
		give(&all[i], all[i].ID[:1])
	}
	phases := map[string][]*rules.ScriptAction{}
	for i := range all {
		if o := &all[i]; o.Owner.Section == "boss_phases" {
			phases[o.Owner.ID] = append(phases[o.Owner.ID], o)
		} else {
			give(o, o.ID+fightDigits+fightLetters)
		}
	}
	// No two phases are on one menu, so each may have the keys that are left.
	left := free
	for _, options := range phases {
		free = left
		for _, o := range options {
			give(o, o.ID+fightDigits+fightLetters)
		}
	}
	return keys
}
