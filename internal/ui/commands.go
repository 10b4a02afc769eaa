package ui

import (
	"errors"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/prose"
)

// These free commands must be typed in full, and give way to any menu option of the same name.
const (
	look = "look"
	why  = "why"
	hint = "hint"
)

func commands() []string { return append(core.Commands(), look, why, hint) }

// readCommand recognises a free command, such as help or save, which takes no turn. A word is matched first as an
// option's full id, then as a command's full name, then as a prefix of an option, and last as a prefix of a command.
func readCommand(p *core.Prompt, line string) (name, topic string, ok bool) {
	text, slashed := strings.CutPrefix(strings.ToLower(line), "/")
	word, topic, _ := strings.Cut(text, " ")
	isOption := slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == word || slices.Contains(o.Aliases, word) })
	if word == "" || !slashed && (p.FreeText() || isOption) {
		return "", "", false
	}
	switch {
	case (word == look || word == why || word == hint) && (slashed || !understands(p, word)):
		return word, strings.TrimSpace(topic), true
	case p.FreeText():
	case word == "?":
		word = "help"
	case word == "exit" && !understands(p, word):
		word = "quit"
	}
	if !slices.Contains(core.Commands(), word) {
		matches := withPrefix(core.Commands(), word)
		// reload can't be abbreviated, because using it by accident would make the game unranked.
		if len(matches) != 1 || matches[0] == "reload" || p.FreeText() || !slashed && understands(p, word) {
			return "", "", false
		}
		word = matches[0]
	}
	// A command followed by more words may be an answer instead, such as "save the goblin".
	isAnswer := topic != "" && word != "help" && (p.FreeText() || understands(p, line))
	return word, strings.TrimSpace(topic), !isAnswer
}

// understands reports whether the prompt recognises a line, even if it would then refuse it.
func understands(p *core.Prompt, line string) bool {
	_, _, err := p.Parse(line)
	refusal, refused := errors.AsType[*core.Refusal](err)
	return !refused || refusal.Known == nil && refusal.Message.Key != "not_an_amount"
}

func withPrefix(words []string, prefix string) []string {
	var found []string
	for _, word := range words {
		if strings.HasPrefix(word, prefix) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

func (t *Player) run(p *core.Prompt, name, topic string) error {
	words := prose.For(t.View)
	if person, ok := t.Display.(Guided); ok {
		words = person.Words(t.View)
	}
	reply := func(text string, found bool) {
		if found {
			t.Display.Note(name, text)
		} else {
			t.Display.Error(text)
		}
	}
	switch {
	case name == why:
		reply(words.Why(t.vocabulary().subject(strings.TrimSuffix(topic, "?"))))
	case name == look && topic == "":
		reply(words.Look(), true)
	case name == look || name == "help":
		topic = t.subject(topic)
		if name == look {
			if about, known := words.About(topic, true); known {
				reply(about, true)
				break
			}
		}
		name = "help"
		reply(words.Help(topic))
	case topic != "":
		t.Refuse(refusal("extra_words", topic, 0))
	case name == "odds":
		reply(words.Odds(), true)
	case name == "quit":
		return ErrQuit
	case name == hint && t.Hint != nil:
		t.Hint(p)
	case name == "save" && t.Save != nil:
		t.Save()
	case name == "reload" && t.Reload != nil && p.ID == core.PromptAction:
		return t.Reload()
	case name == hint || name == "save" || name == "reload":
		reply(words.Word(map[string]string{hint: "no_hints", "save": "not_saved", "reload": "reload_later"}[name]), false)
	default:
		reply(scene.InWords(p, name), true)
	}
	return nil
}

// subject turns a phrase such as "the trolls" or "armour" into a help topic. If none matches, it returns the phrase
// without its leading filler words.
func (t *Player) subject(topic string) string {
	words, known := prose.For(t.View), t.vocabulary()
	topic = known.subject(topic)
	if meanings := known.foreign[bare(topic)]; meanings != nil {
		topic = meanings[max(0, slices.IndexFunc(meanings, func(meaning string) bool { return slices.Contains(words.Topics(), meaning) }))]
	}
	// Go backward, so that the word as typed is tried before its synonyms.
	for _, reading := range slices.Backward(append(known.senses(topic), topic)) {
		if _, found := words.Help(reading); found && reading != "" {
			return reading
		}
	}
	return topic
}
