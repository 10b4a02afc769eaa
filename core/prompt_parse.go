package core

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeonescape/core/rules"
)

// MaxLine is the length of the longest typed line, in characters.
const MaxLine = 4096

const (
	longestPhrase  = 12 // words of a label that are compared
	shortestInside = 3  // letters needed to match a later word of a label
)

// Parse reads a typed line as the game would, without acting on it. It returns
// the command so far as option ids, and the prompt for its next argument if it
// needs one. If any part of the line is refused, all of it is.
func (p *Prompt) Parse(line string) (words []string, next *Prompt, err error) {
	return p.parse(line, slices.Clone(p.chosen), true)
}

// After returns the prompt for the argument that could follow a line, even
// if that argument has a default. It returns nil if there is none.
func (p *Prompt) After(line string) *Prompt {
	_, next, _ := p.parse(line, slices.Clone(p.chosen), false)
	return next
}

// parse first tries to read a line as option ids alone, and only then as labels, numbers and
// prefixes. Answers are recorded as ids, so rewording a label cannot change a recording's meaning.
func (p *Prompt) parse(line string, chosen []string, fallBack bool) ([]string, *Prompt, error) {
	if tooLong(line) {
		return chosen, nil, lineTooLong()
	}
	words, next, err := p.walk(line, chosen, fallBack, readID)
	if _, refused := err.(*Refusal); refused {
		words, next, err = p.walk(line, chosen, fallBack, readOption)
	}
	// Expanding an alias or a default may make the recorded answer too long to replay.
	if err == nil && len(words[len(words)-1]) > rules.LongestID && tooLong(strings.Join(words[len(chosen):], " ")) {
		return chosen, nil, lineTooLong()
	}
	return words, next, err
}

func tooLong(line string) bool { return len(line) > MaxLine && utf8.RuneCountInString(line) > MaxLine }

func lineTooLong() error { return &Refusal{Message: Message{Key: "line_too_long", Count: MaxLine}} }

// optionReader takes one of a menu's options from the front of text.
type optionReader func(options []Option, text string) (id, rest string, err error)

func (p *Prompt) walk(line string, words []string, fallBack bool, read optionReader) ([]string, *Prompt, error) {
	rest := strings.TrimSpace(line)
	for at := p; ; {
		word, after, err := at.read(rest, read)
		if err != nil {
			return words, nil, err
		}
		words, rest = append(words, word), after
		var next *Prompt
		if p.follow != nil && !p.cancelledBy(words) {
			next, err = p.follow(p.game, words)
			if err != nil {
				return words, nil, err
			}
		}
		if next != nil {
			next.game, next.follow, next.chosen = p.game, p.follow, slices.Clone(words)
			if rest == "" && fallBack {
				rest = next.fallback
			}
		}
		if rest == "" {
			return words, next, nil
		}
		at = next
		if at == nil {
			return words, nil, &Refusal{Message: Message{Key: "extra_words", Text: rest}}
		}
	}
}

// read takes this prompt's answer from the front of text.
func (p *Prompt) read(text string, option optionReader) (word, rest string, err error) {
	switch {
	case p.ID == PromptName:
		return text, "", checkName(text)
	case text == "":
		return "", "", refuse("empty_line")
	case p.Amount != nil:
		return p.Amount.read(text)
	case p.Options == nil:
		return text, "", nil
	}
	return option(p.Options, text)
}

func firstWord(text string) (word, rest string) {
	for i := range len(text) {
		if text[i] == ' ' || text[i] == '\t' {
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}

func (a *Amount) read(text string) (word, rest string, err error) {
	word, rest = firstWord(strings.TrimSuffix(strings.ToLower(text), "kg"))
	n, err := strconv.Atoi(word)
	switch {
	case word == rules.Cancel || err == nil && n == 0:
		return rules.Cancel, rest, nil
	case n < 0 || err != nil && !errors.Is(err, strconv.ErrRange):
		return "", "", &Refusal{Message: Message{Key: "not_an_amount", Text: text}}
	case n > a.Most:
		return "", "", &Refusal{Message: a.tooMany}
	case n%a.Step != 0:
		return "", "", &Refusal{Message: Message{Key: "not_a_multiple", Count: a.Step}}
	}
	return strconv.Itoa(n), rest, nil
}

func readID(options []Option, text string) (id, rest string, err error) {
	word, rest := firstWord(text)
	if optionOf(options, word) == nil {
		return "", "", refuse("unknown_choice")
	}
	return word, rest, nil
}

func readOption(options []Option, text string) (id, rest string, err error) {
	word, rest := firstWord(text)
	// Where the labels are numbers, a typed number means the label, not the position.
	if o := optionOf(options, word); o != nil && o.Letter != "" {
		return o.ID, rest, nil
	}
	if i := slices.IndexFunc(options, func(o Option) bool { return o.Letter != "" && strings.EqualFold(o.Letter, word) }); i >= 0 && !startsLabel(options, text) {
		return options[i].ID, rest, nil
	}
	if id := numbered(options, word); id != "" && !startsLabel(options, text) {
		return id, rest, nil
	}
	return readName(options, text)
}

// startsLabel reports whether text starts with the whole of a label of several words, such as "2 gold".
func startsLabel(options []Option, text string) bool {
	text = strings.ToLower(text) + " "
	return slices.ContainsFunc(options, func(o Option) bool {
		return strings.Contains(o.Label, " ") && strings.HasPrefix(text, strings.ToLower(o.Label)+" ")
	})
}

func numbered(options []Option, word string) string {
	n, err := strconv.Atoi(word)
	if err != nil {
		return ""
	}
	place := 0
	for i := range options {
		switch o := &options[i]; {
		case o.ID == rules.Cancel && o.Unlisted && n == 0:
			return rules.Cancel
		case !o.Unlisted:
			place++
			if place == n {
				return o.ID
			}
		}
	}
	return ""
}

// readName matches the longest run of words that it can. It tries exact names
// first, then prefixes, and then the start of a later word in a label.
func readName(options []Option, text string) (id, rest string, err error) {
	fields := strings.Fields(text)
	inside := func(name, phrase string) bool {
		return len(phrase) >= shortestInside && strings.Contains(name, " "+phrase)
	}
	exact := func(name, phrase string) bool { return name == phrase }
	for _, fits := range []func(name, phrase string) bool{exact, strings.HasPrefix, inside} {
		for n := min(len(fields), longestPhrase); n > 0; n-- {
			phrase := strings.ToLower(strings.Join(fields[:n], " "))
			var found []string
			for i := range options {
				if slices.ContainsFunc(options[i].names(), func(name string) bool { return fits(name, phrase) }) {
					found = append(found, options[i].ID)
				}
			}
			switch {
			case len(found) == 1:
				return found[0], strings.Join(fields[n:], " "), nil
			case slices.Contains(found, phrase):
				return phrase, strings.Join(fields[n:], " "), nil
			case len(found) > 1:
				return "", "", &Refusal{Message: Message{Key: "ambiguous", Name: phrase, Text: strings.Join(found, ", ")}}
			}
		}
	}
	refusal := &Refusal{Message: Message{Key: "unknown_choice", Text: fields[0]}}
	for _, o := range options {
		refusal.Known = append(append(refusal.Known, o.ID), o.Aliases...)
	}
	return "", "", refusal
}

func (o *Option) names() []string {
	return append([]string{o.ID, strings.ToLower(o.Label)}, o.Aliases...)
}
