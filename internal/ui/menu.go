package ui

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
)

// withOwnOptions returns a prompt whose question offers a person the suggested kit or the walk to the exit, if either applies.
func (t *Player) withOwnOptions(p *core.Prompt) *core.Prompt {
	shown := *p
	switch {
	case t.guide.on && t.offersKit(p):
		shown.Text.Key = scene.AskShopOrKit
	case t.guide.on && wayOut(p).underway():
		shown.Text.Key = scene.AskWalkOut
	default:
		return p
	}
	return &shown
}

// takeOwnAnswer deals with a line that the game's prompt could not read, since it picks something that only a scene has.
// If it does, handled is true, and answer is for the game, or "" to read another line. Otherwise answer is the line itself.
func (t *Player) takeOwnAnswer(p, shown *core.Prompt, line string) (answer string, handled bool, err error) {
	lower, confirmed := strings.ToLower(line), t.guide.confirmed
	t.guide.confirmed = false
	// The game has no option for these, so rephrasing would not find their synonyms.
	for _, meant := range slices.Concat(t.vocabulary().meanings[lower], t.known.foreign[bare(lower)]) {
		if (meant == scene.Kit || meant == scene.WalkOut || meant == hint || confirmed && meant == core.Yes) && !understands(p, lower) {
			line, lower = meant, meant
		}
	}
	switch {
	case confirmed && (lower == core.Yes || lower == "yes"):
		t.again = true // it is the habit of a hand that expects to be asked
	case confirmed && (lower == core.No || lower == "no"):
		t.Refuse(refusal("already_bought", "", 0))
	case lower == scene.Kit && t.offersKit(p) && !understands(p, lower):
		answer, err = t.suggestKit(p)
	case shown.Text.Key == scene.AskWalkOut && (lower == scene.WalkOut || line == ""):
		t.journey = wayOut(p)
	case t.guide.on && scene.HasFixedKeys(p):
		return t.takeFightKey(p, line)
	default:
		return line, false, nil
	}
	return answer, true, err
}

// takeFightKey puts an option's id in place of its key. It refuses any other number, which the game would take for a place on its menu.
func (t *Player) takeFightKey(p *core.Prompt, line string) (answer string, handled bool, err error) {
	word, rest, _ := strings.Cut(line, " ")
	options := scene.Keyed(p)
	if i := slices.IndexFunc(options, func(o core.Option) bool { return word != "" && strings.EqualFold(o.Letter, word) }); i >= 0 {
		return strings.TrimSpace(options[i].ID + " " + rest), true, nil
	}
	if _, err := strconv.Atoi(word); err != nil {
		return line, false, nil
	}
	t.Refuse(refusal("unknown_choice", word, 0))
	return "", true, nil
}

// slip refuses a person's line that would choose a grave option without naming it in full.
func (t *Player) slip(p *core.Prompt, line string) *core.Refusal {
	if !t.guide.on || p.ID != core.PromptFight {
		return nil
	}
	words, _, err := p.Parse(line)
	if err != nil || !scene.IsGrave(p, words[0]) || strings.EqualFold(line, words[0]) || strings.EqualFold(line, p.Options[1].Label) {
		return nil
	}
	return refusal("not_in_full", words[0], 0)
}
