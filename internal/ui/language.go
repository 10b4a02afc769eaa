package ui

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// A line in the player's language is put into English before the game sees it, so English always works too.

// TypedFor is the text that a catalogue translates into the words that may be typed for a message such as words_go.
func TypedFor(key string) string { return "typed: " + strings.TrimPrefix(key, "words_") }

func bare(text string) string { return textfile.Unaccented(strings.ToLower(textfile.Line(text))) }

// typedFor lists a language's words for such a message, the usual one first.
func typedFor(key string) []string {
	if words := lang.Shown(TypedFor(key)); words != TypedFor(key) {
		return problem.Names(strings.Split(words, ","), bare)
	}
	return nil
}

// learn adds a word or a phrase of the language. The first that is learnt for a meaning is the one that Tab offers.
func (v vocabulary) learn(phrase, meaning string) {
	if phrase != "" && !slices.Contains(v.foreign[phrase], meaning) {
		v.foreign[phrase], v.spoken[meaning] = append(v.foreign[phrase], meaning), cmp.Or(v.spoken[meaning], phrase)
	}
}

// learnName adds each word of a name, and then the whole of it.
func (v vocabulary) learnName(name, meaning string) {
	words := strings.FieldsFunc(bare(name), func(r rune) bool { return strings.ContainsRune(" ,.:;()!?¡¿", r) })
	for _, word := range words {
		if len(word) >= shortestStem && !slices.Contains(v.small, word) && strings.Trim(word, "0123456789%+-") != "" {
			v.learn(word, meaning)
		}
	}
	v.learn(strings.Join(words, " "), meaning)
}

// learnGame adds the names of a game's things, monsters, places and pages of help.
func (v vocabulary) learnGame(view core.View) {
	for _, k := range view.Content().Kinds() {
		if shown := lang.Shown(k.ID); shown != k.ID {
			v.learn(bare(shown), k.ID)
		}
	}
	names := prose.For(view).Names()
	for _, id := range slices.Sorted(maps.Keys(names)) {
		v.learnName(names[id], id)
	}
}

// at returns the vocabulary with the names of a prompt's options too, and of the options that each leads to.
func (v vocabulary) at(p *core.Prompt) vocabulary {
	own := v
	own.foreign, own.spoken = map[string][]string{}, maps.Clone(v.spoken)
	learnMenu := func(menu *core.Prompt) {
		for _, o := range menu.Options {
			label := prose.For(p.View()).Label(o)
			name, _, _ := strings.Cut(label, ": ")
			if label != o.Label {
				own.learnName(name, o.ID)
			}
		}
	}
	learnMenu(p)
	for _, o := range slices.Clone(p.Options) {
		if next := p.After(o.ID); next != nil && !o.Unlisted {
			learnMenu(next)
		}
	}
	// A word that is in several labels picks none of them.
	maps.DeleteFunc(own.foreign, func(_ string, meanings []string) bool { return len(meanings) > 1 })
	for word, meanings := range v.foreign {
		own.foreign[word] = slices.Concat(meanings[:1], own.foreign[word], meanings[1:])
	}
	own.meanings = maps.Clone(v.meanings)
	for word, meanings := range own.foreign {
		own.meanings[word] = slices.Concat(meanings, v.meanings[word])
	}
	return own
}

// inEnglish returns a line that the game knows, for one in the player's language. Otherwise it returns the line as it is.
func (v vocabulary) inEnglish(p *core.Prompt, line string) string {
	text, slashed := strings.CutPrefix(bare(line), "/")
	word, rest, _ := strings.Cut(text, " ")
	if at := slices.IndexFunc(v.foreign[word], func(meaning string) bool { return slices.Contains(commands(), meaning) }); slashed && at >= 0 {
		return strings.TrimSpace("/" + v.foreign[word][at] + " " + rest)
	}
	if way := p.Aids().WayOut; way != nil && (text == bare(lang.Shown(way.Answer)) || text == bare(lang.Shown(way.Label))) {
		return way.Answer
	}
	isOption := slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == word || o.Letter == word || slices.Contains(o.Aliases, word) })
	if slashed || p.FreeText() {
		return line
	}
	v = v.at(p)
	if (isOption || v.foreign[word] == nil) && grasp(p, line) != nonsense {
		return line
	}
	words := v.split(text)
	for size := min(len(words), mostWords); size > 1; size-- {
		for i := 0; i+size <= len(words); i++ {
			if meanings := v.foreign[strings.Join(words[i:i+size], " ")]; meanings != nil {
				words = slices.Replace(words, i, i+size, meanings[0])
			}
		}
	}
	return cmp.Or(v.rephrase(p, strings.Join(words, " ")), v.started(p, text), line)
}

// started returns the one option whose word starts with what was typed, or "". No slip may choose a grave one.
func (v vocabulary) started(p *core.Prompt, typed string) string {
	fitting := slices.DeleteFunc(listedOptions(p), func(o core.Option) bool { return !strings.HasPrefix(v.spoken[o.ID], typed) || scene.IsGrave(p, o.ID) })
	if len(fitting) != 1 || len(typed) < shortestStem {
		return ""
	}
	return fitting[0].ID
}

// Complete returns the completions for the last word of a line, and the part of the line before that word.
// They are in the player's language, unless only English ones fit.
func Complete(p *core.Prompt, line string) (head string, words []string) {
	if lang.Code() == lang.English {
		return complete(p, line)
	}
	cut, v, english := strings.LastIndex(line, " ")+1, vocabularyOf(p.View()).at(p), ""
	for _, word := range strings.Fields(bare(line[:cut])) {
		english += append(slices.Clip(v.foreign[word]), word)[0] + " "
	}
	partial, slash := line[cut:], ""
	if strings.HasPrefix(partial, "/") {
		slash = "/"
	}
	_, all := complete(p, english+slash)
	if english == "help " || english == look+" " {
		all = append(all, prose.For(p.View()).Subjects()...)
	}
	all = problem.Names(all, func(word string) string { return slash + cmp.Or(v.spoken[word[len(slash):]], word[len(slash):]) })
	words = withPrefix(problem.Names(all, bare), bare(partial))
	if words == nil {
		_, words = complete(p, english+partial)
	}
	return line[:cut], words
}
