package ui

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dungeonescape/core"
)

const (
	// mostWords and mostReadings bound the search for what a line meant.
	mostWords    = 8
	mostReadings = 64
	mostShuffled = 3
	shortestStem = 3
)

// vocabulary holds the synonyms, filler words and plural endings from the messages whose keys start with "words_".
type vocabulary struct {
	content                   *core.Content
	meanings                  map[string][]string
	small, endings, surprises []string
}

// vocabulary returns the cached vocabulary. It is rebuilt only after a reload, since building it takes longer than a
// turn.
func (t *Player) vocabulary() vocabulary {
	if t.known.content != t.View.Content() {
		t.known = vocabularyOf(t.View.Content())
	}
	return t.known
}

func vocabularyOf(content *core.Content) vocabulary {
	v, messages := vocabulary{content: content, meanings: map[string][]string{}}, content.Rules().Messages
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if !strings.HasPrefix(key, "words_") {
			continue
		}
		words := strings.Split(strings.ToLower(strings.Join(messages[key], "\n")), "\n")
		switch {
		case strings.HasPrefix(key, "words_small"):
			v.small = append(v.small, words...)
		case strings.HasPrefix(key, "words_plural"):
			v.endings = append(v.endings, words...)
		case strings.HasPrefix(key, "words_surprising"):
			v.surprises = append(v.surprises, words...)
		default:
			for _, synonym := range words[1:] {
				v.meanings[synonym] = append(v.meanings[synonym], words[0])
			}
		}
	}
	return v
}

// split breaks a line into lower-case words, and drops punctuation. It separates a number from a filler word that
// is joined to it, as in "20kg" and "x2". Any other mix of digits and letters, such as "1e3", stays one word.
func (v vocabulary) split(line string) (words []string) {
	line = strings.TrimSuffix(strings.ToLower(line), ".")
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;!?\"", r) }) {
		letters := strings.TrimFunc(word, unicode.IsDigit)
		before, after, _ := strings.Cut(word, letters)
		if len(letters) < len(word) && slices.Contains(v.small, letters) && (before == "" || after == "") {
			words = append(words, strings.Fields(before+" "+letters+" "+after)...)
		} else {
			words = append(words, word)
		}
	}
	return words
}

// readings lists the possible interpretations of some words, the likeliest first.
func (v vocabulary) readings(words []string) [][]string {
	if len(words) == 0 {
		return [][]string{nil}
	}
	var all [][]string
	add := func(taken int, as string) {
		for _, rest := range v.readings(words[taken:]) {
			all = append(all, append(strings.Fields(as), rest...))
		}
	}
	if len(words) > 1 {
		for _, meant := range v.meanings[words[0]+" "+words[1]] {
			add(2, meant)
		}
	}
	for _, meant := range v.senses(words[0]) {
		add(1, meant)
	}
	return all[:min(len(all), mostReadings)]
}

// senses lists what a word could mean: what it is a synonym for, itself, and its singular. A filler word gives ""
// instead of itself, so that it isn't matched as the prefix of an option.
func (v vocabulary) senses(word string) []string {
	if slices.Contains(v.small, word) {
		return append(slices.Clip(v.meanings[word]), "")
	}
	senses := append(slices.Clip(v.meanings[word]), word)
	for _, ending := range v.endings {
		if stem, plural := strings.CutSuffix(word, ending); plural && len(stem) >= shortestStem {
			senses = append(append(senses, v.meanings[stem]...), stem)
		}
	}
	return senses
}

// subject strips leading filler words, such as "the", from a name.
func (v vocabulary) subject(name string) string {
	words := strings.Fields(name)
	for len(words) > 1 && slices.Contains(v.small, words[0]) {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// orders returns each rotation of the words after the first, so that "buy 2 axe" can be read as "buy axe 2". It doesn't
// reorder a line with two numbers, which could be confused.
func orders(words []string) [][]string {
	numbers := 0
	for _, word := range words {
		if _, err := strconv.Atoi(word); err == nil {
			numbers++
		}
	}
	if len(words) < 3 || len(words) > 1+mostShuffled || numbers > 1 {
		return [][]string{words}
	}
	var all [][]string
	for turn := range len(words) - 1 {
		all = append(all, slices.Concat(words[:1], words[1+turn:], words[1:1+turn]))
	}
	return all
}

// withOnlyChoice inserts a command's first argument when there is only one choice: "cook 10" becomes "cook pot 10" if
// the party has only a pot. It returns nil otherwise.
func withOnlyChoice(p *core.Prompt, words []string) []string {
	next := p.After(words[0])
	if next == nil || len(words) != 2 {
		return nil
	}
	listed := slices.DeleteFunc(slices.Clone(next.Options), func(o core.Option) bool { return o.Unlisted })
	if len(listed) != 1 {
		return nil
	}
	return []string{words[0], listed[0].ID, words[1]}
}

// rephrase searches for a valid line that means the same as line. If there is none, it returns one that is at least
// recognised, so that the refusal is helpful, or else "".
func (v vocabulary) rephrase(p *core.Prompt, line string) (meant string) {
	words := v.split(line)
	if len(words) == 0 || len(words) > mostWords || p.FreeText() {
		return ""
	}
	for _, reading := range v.readings(words) {
		// A menu's number counts only as typed. Otherwise a stray "a" or "x2" would pick an option.
		if len(reading) == 0 || p.Amount == nil && reading[0] != words[0] && unicode.IsDigit(rune(reading[0][0])) {
			continue
		}
		for _, order := range append(orders(reading), withOnlyChoice(p, reading)) {
			switch candidate := strings.Join(order, " "); grasp(p, candidate) {
			case done:
				return candidate
			case understood:
				if meant == "" {
					meant = candidate
				}
			}
		}
	}
	return meant
}

// The results of grasp: a line is not recognised, is recognised but refused, or is valid.
const (
	nonsense = iota
	understood
	done
)

func grasp(p *core.Prompt, line string) int {
	if _, _, ok := readCommand(p, line); ok {
		return done
	}
	planned, refusal := planJourney(p, line)
	if refusal == nil && !planned.underway() {
		_, _, err := p.Parse(line)
		refusal, _ = errors.AsType[*core.Refusal](err)
	}
	switch {
	case refusal == nil:
		return done
	case slices.Contains([]string{"unknown_choice", "ambiguous", "extra_words", "not_an_amount", "empty_line", "not_a_place", "run_where"}, refusal.Message.Key):
		return nonsense
	}
	return understood
}
