package ui

import (
	"strings"

	"golang.org/x/text/width"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// narrowed puts plain digits, letters and signs in place of the full-width ones that an input method types.
func narrowed(line string) string {
	return strings.Map(func(r rune) rune {
		if form := width.LookupRune(r); form.Kind() == width.EastAsianFullwidth {
			return form.Narrow()
		}
		return r
	}, line)
}

// withAccents puts back the accents that a line has left off the names of things and options, as in "buy epee".
func withAccents(p *core.Prompt, line string) string {
	words := strings.Fields(line)
	if len(words) == 0 || len(words) > mostWords || p.FreeText() {
		return line
	}
	var names []string
	for _, kind := range p.View().Content().Kinds() {
		names = append(names, kind.Name)
	}
	for _, menu := range []*core.Prompt{p, p.After(words[0])} {
		for i := 0; menu != nil && i < len(menu.Options); i++ {
			names = append(append(names, menu.Options[i].Label), menu.Options[i].Aliases...)
		}
	}
	accented, restored := map[string]string{}, false
	for word := range strings.FieldsSeq(strings.ToLower(strings.Join(names, " "))) {
		// A word that is spelt both ways stays as it is typed.
		if bare := textfile.Unaccented(word); accented[bare] == "" || bare == word {
			accented[bare] = word
		}
	}
	for i, word := range words {
		if meant := accented[textfile.Unaccented(strings.ToLower(word))]; meant != "" && !strings.EqualFold(meant, word) {
			words[i], restored = meant, true
		}
	}
	if !restored {
		return line
	}
	return strings.Join(words, " ")
}
