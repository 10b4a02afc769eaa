package gametest

import (
	"regexp"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
)

// wordOrPlace fits a word, or a part of a template that a translator leaves alone.
var wordOrPlace = regexp.MustCompile(`\{(?:if |unless )?[\w.=-]+[}:]|[A-Za-z]+`)

// MadeUp returns a catalogue of every built-in text, in which each word is in Cyrillic letters and a third longer.
func MadeUp() string {
	disguise := func(word string) string {
		if word[0] == '{' {
			return word
		}
		return strings.Map(func(r rune) rune {
			if r >= 'a' {
				return r - 'a' + 'а'
			}
			return r - 'A' + 'А'
		}, word) + strings.Repeat("я", (len(word)+1)/3)
	}
	entries := load.BuiltInTexts()
	for i, e := range entries {
		entries[i].Forms = []string{wordOrPlace.ReplaceAllStringFunc(e.One, disguise), wordOrPlace.ReplaceAllStringFunc(e.Many, disguise)}
	}
	return lang.Update("xx", "", entries)
}
