package ui

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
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
	// foreign has the meanings of the words of the player's language, without their accents, and spoken has its word for each meaning.
	foreign map[string][]string
	spoken  map[string]string
}

// vocabulary returns the cached vocabulary. It is rebuilt only after a reload, since building it takes longer than a
// turn.
func (t *Player) vocabulary() vocabulary {
	if t.known.content != t.View.Content() {
		t.known = vocabularyOf(t.View)
	}
	return t.known
}

func vocabularyOf(view core.View) vocabulary {
	v := vocabulary{content: view.Content(), meanings: map[string][]string{}, foreign: map[string][]string{}, spoken: map[string]string{}}
	messages := v.content.Rules().Messages
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if !strings.HasPrefix(key, "words_") {
			continue
		}
		words := strings.Split(strings.ToLower(strings.Join(messages[key], "\n")), "\n")
		switch {
		case strings.HasPrefix(key, "words_small"):
			v.small = slices.Concat(v.small, words, typedFor(key))
		case strings.HasPrefix(key, "words_plural"):
			v.endings = slices.Concat(v.endings, words, typedFor(key))
		case strings.HasPrefix(key, "words_surprising"):
			v.surprises = append(v.surprises, words...)
		default:
			for _, synonym := range words[1:] {
				v.meanings[synonym] = append(v.meanings[synonym], words[0])
			}
			for _, word := range typedFor(key) {
				v.learn(word, words[0])
			}
		}
	}
	if lang.Code() != lang.English {
		v.learnGame(view)
	}
	return v
}

// split breaks a line into lower-case words, and drops the punctuation that ends one. It separates a number from a filler word that
// is joined to it, as in "20kg" and "x2". Any other mix of digits and letters, such as "1e3", stays one word.
func (v vocabulary) split(line string) (words []string) {
	for word := range strings.FieldsSeq(strings.ToLower(line)) {
		word = cmp.Or(strings.TrimRight(strings.TrimPrefix(word, `"`), `.,;!?"`), word)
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
	listed := listedOptions(next)
	if len(listed) != 1 {
		return nil
	}
	return []string{words[0], listed[0].ID, words[1]}
}

// withMost puts the largest amount in place of a last word "all". If some other question comes first, it drops that word, so that the question is asked.
func withMost(p *core.Prompt, words []string) []string {
	last := len(words) - 1
	if last < 0 || words[last] != "all" {
		return words
	}
	if last > 0 {
		p = p.After(strings.Join(words[:last], " "))
	}
	switch {
	case p == nil || p.FreeText():
		return words
	case p.Amount == nil:
		return words[:last]
	}
	return append(words[:last:last], strconv.Itoa(max(1, p.Amount.Most/p.Amount.Step)*p.Amount.Step))
}

// described finds the action that some words describe, as "pick lock" does "Hob picks the lock". Each word must be in its id or
// its label. If several fit, it is the one whose id was typed. It returns "" if that does not decide.
func described(p *core.Prompt, words []string) string {
	if p.ID != core.PromptAction || len(words) < 2 {
		return ""
	}
	fitting := slices.DeleteFunc(listedOptions(p), func(o core.Option) bool {
		text := o.ID + " " + strings.ToLower(o.Label)
		return slices.ContainsFunc(words, func(word string) bool { return len(word) <= shortestStem || !strings.Contains(text, word) })
	})
	if len(fitting) > 1 {
		fitting = slices.DeleteFunc(fitting, func(o core.Option) bool { return !slices.Contains(words, o.ID) })
	}
	if len(fitting) != 1 {
		return ""
	}
	return fitting[0].ID
}

// rephrase searches for a valid line that means the same as line. If there is none, it returns one that is at least
// recognised, so that the refusal is helpful, or else "".
func (v vocabulary) rephrase(p *core.Prompt, line string) (meant string) {
	words := v.split(line)
	if len(words) == 0 || len(words) > mostWords || p.FreeText() || v.dangles(p, words) {
		return ""
	}
	for _, reading := range v.readings(words) {
		meant = cmp.Or(meant, described(p, reading))
		if len(reading) == 0 || !isWholeWord(p, reading[0], len(words) == 1) {
			continue
		}
		for _, order := range slices.Insert(orders(reading), 0, withOnlyChoice(p, reading)) {
			order = withMost(p, order)
			switch candidate := strings.Join(order, " "); grasp(p, candidate) {
			case done:
				if !picksByNumber(p, order) {
					return candidate
				}
			case understood:
				if meant == "" {
					meant = candidate
				}
			}
		}
	}
	return meant
}

// The next three functions keep junk from acting. Menus take numbers, single letters and prefixes
// as they are typed, but a line that needed rephrasing must be in whole words.

// dangles reports whether a line starts or ends with a short filler word that has nothing to belong to, as "leave the" does.
func (v vocabulary) dangles(p *core.Prompt, words []string) bool {
	const longestDangling = 3 // a longer word, such as "please", can stand anywhere
	isShortFiller := func(word string) bool { return len(word) <= longestDangling && slices.Contains(v.small, word) }
	last, takesNoun := len(words)-1, p.Amount != nil || p.ID == core.PromptItem
	return isShortFiller(words[0]) && !takesNoun || isShortFiller(words[last]) && (last == 0 || !v.isNumber(words[last-1]))
}

func (v vocabulary) isNumber(word string) bool {
	return slices.ContainsFunc(v.senses(word), func(sense string) bool { return sense != "" && strings.Trim(sense, "0123456789") == "" })
}

// isWholeWord reports whether a rephrased line may start with a word: an amount, or the whole of a command or of a word that names an option.
// An option's id of one letter, such as y, must be all of the line.
func isWholeWord(p *core.Prompt, word string, alone bool) bool {
	if p.Amount != nil || slices.Contains(append(commands(), "go", "run"), word) {
		return true
	}
	return slices.ContainsFunc(p.Options, func(o core.Option) bool {
		names := slices.Concat([]string{o.ID}, o.Aliases, strings.Fields(strings.ToLower(o.Label)))
		return len(word) > 1 && slices.Contains(names, word) || alone && word == o.ID
	})
}

// picksByNumber reports whether a line would use one of its numbers to pick from a menu, as "move 2" does.
func picksByNumber(p *core.Prompt, line []string) bool {
	words, _, err := p.Parse(strings.Join(line, " "))
	return err == nil && slices.ContainsFunc(line, func(word string) bool {
		n, err := strconv.Atoi(word)
		return err == nil && n != 0 && !slices.Contains(words, word)
	})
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
