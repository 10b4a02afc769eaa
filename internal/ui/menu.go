package ui

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/ui/prose"
)

// The Player's own entries on a menu, and the keys that never change.
const (
	kit          = "kit"
	askShopOrKit = "ask_shop_kit"
	walkOut      = "x"
	surrender    = "surrender"
	attackKey    = "1"
	fleeKey      = 9
	fleeBeyond   = 90
)

// menu returns a prompt as a person is shown it. Each listed option has its key as its Letter, an option that would
// be refused is unlisted, and the Player's own options are added. Lines are still parsed by the game's own prompt.
func (t *Player) menu(p *core.Prompt) *core.Prompt {
	if !t.guide.on || p.Options == nil || p.ID == core.PromptConfirm || p.Scripted {
		return p
	}
	shown, words := *p, prose.For(t.View)
	shown.Options = slices.Clone(p.Options)
	if t.hasFixedKeys(p) {
		t.fixKeys(shown.Options)
		return &shown
	}
	number := 0
	for i := range shown.Options {
		if o := &shown.Options[i]; !o.Unlisted {
			number++
			o.Letter, o.Unlisted = strconv.Itoa(number), p.ID != core.PromptFight && wouldBeRefused(p, o.ID)
		}
	}
	if t.offersKit(p) {
		shown.Text.Key = askShopOrKit
	}
	if wayOut(p).underway() {
		shown.Options = slices.Insert(shown.Options, 0, core.Option{ID: walkOut, Label: words.Word("label_walk_out"), Letter: walkOut})
		if !t.guide.piped {
			shown.Text.Key = "ask_walk_out"
		}
	}
	return &shown
}

// wouldBeRefused reports whether a line is refused, or leads only to questions whose every answer is.
func wouldBeRefused(p *core.Prompt, line string) bool {
	_, next, err := p.Parse(line)
	if _, refused := errors.AsType[*core.Refusal](err); refused || next == nil || next.Scripted {
		return refused
	}
	if a := next.Amount; a != nil {
		return a.Most < a.Step
	}
	// Parsing may reuse the next prompt's list of options.
	return !slices.ContainsFunc(slices.Clone(next.Options), func(o core.Option) bool { return !o.Unlisted && !wouldBeRefused(p, line+" "+o.ID) })
}

func (t *Player) hasFixedKeys(p *core.Prompt) bool {
	return p.ID == core.PromptFight && t.View.Foe() != nil && t.View.Foe().Rounds && !t.keepsOldMenus()
}

// fixKeys gives each option of a fight a key that it keeps until the fight ends, and sorts them by it.
// Attack is 1 and fleeing is 9. Surrender has only its name.
func (t *Player) fixKeys(options []core.Option) {
	if t.guide.fightKeys == nil {
		t.guide.fightKeys = map[string]string{options[0].ID: attackKey, surrender: surrender}
	}
	keys, taken := t.guide.fightKeys, map[string]bool{}
	for _, key := range keys {
		taken[key] = true
	}
	for i := range options {
		o := &options[i]
		for n := 2; keys[o.ID] == ""; n++ {
			if key := strconv.Itoa(n); !taken[key] && o.Flees == (n == fleeKey || n > fleeBeyond) {
				keys[o.ID], taken[key] = key, true
			} else if n > 10*fleeBeyond {
				keys[o.ID] = o.ID
			}
		}
		o.Letter = keys[o.ID]
	}
	slices.SortStableFunc(options, func(a, b core.Option) int {
		return cmp.Or(cmp.Compare(len(a.Letter), len(b.Letter)), cmp.Compare(a.Letter, b.Letter))
	})
}

// takeOwnAnswer deals with a line that picks something which only the shown menu has. If it does, handled is
// true, and the line that it returns is the answer for the game, or "" to read another. Otherwise the line is unchanged.
func (t *Player) takeOwnAnswer(p, shown *core.Prompt, line string) (answer string, handled bool, err error) {
	lower := strings.ToLower(line)
	word, rest, _ := strings.Cut(lower, " ")
	keyed := slices.IndexFunc(shown.Options, func(o core.Option) bool { return o.Letter == word && word != "" })
	picks := func(id string) bool {
		return lower == id && !understands(p, id) || keyed >= 0 && rest == "" && shown.Options[keyed].ID == id
	}
	_, notNumber := strconv.Atoi(word)
	confirmed := t.guide.confirmed
	t.guide.confirmed = false
	switch {
	case confirmed && (lower == core.Yes || lower == "yes"):
		t.again = true // it is the habit of a hand, or of a program, that expects to be asked
	case confirmed && (lower == core.No || lower == "no"):
		t.Refuse(refusal("already_bought", "", 0))
	case t.offersKit(p) && picks(kit):
		answer, err = t.suggestKit(p)
	case t.guide.on && (picks(walkOut) || line == "" && !t.guide.piped) && wayOut(p).underway():
		t.journey = wayOut(p)
	case !t.hasFixedKeys(p) || notNumber != nil:
		return line, false, nil
	case keyed >= 0:
		answer = strings.TrimSpace(shown.Options[keyed].ID + line[len(word):])
	default:
		t.Refuse(refusal("unknown_choice", word, 0))
	}
	return answer, true, err
}

// slip refuses a line that would surrender without saying so in full.
func (t *Player) slip(p *core.Prompt, line string) *core.Refusal {
	if !t.hasFixedKeys(p) {
		return nil
	}
	words, _, err := p.Parse(line)
	if err != nil || words[0] != surrender || strings.EqualFold(line, surrender) || strings.EqualFold(line, p.Options[1].Label) {
		return nil
	}
	return refusal("not_in_full", surrender, 0)
}
