package translation

import (
	"cmp"
	"fmt"
	"slices"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

// Wanted lists the texts that a game has beyond the built-in ones, and after them the built-in ones if withGame is true.
func Wanted(game *load.Loaded, withGame bool) []lang.Entry {
	var texts Texts
	texts.AddGame(game)
	known, isKnown := load.BuiltInTexts(), map[string]bool{}
	for _, e := range known {
		isKnown[e.One] = true
	}
	own := slices.DeleteFunc(texts.Entries, func(e lang.Entry) bool { return isKnown[e.One] })
	if withGame {
		return append(own, known...)
	}
	return own
}

// Check finds the faults in a game's own catalogues and in its languages' lists, and says how much each catalogue translates.
func Check(game *load.Loaded) (coverage []string, faults problem.List) {
	var wanted []lang.Entry
	for _, l := range game.Bundle.Locales {
		if l.Role != load.CatalogueFile {
			_, found := load.Build(game.Bundle.In(l.Code))
			faults = append(faults, slices.DeleteFunc(found, func(p problem.Problem) bool { return p.File != l.Path })...)
			continue
		}
		if wanted == nil {
			wanted = Wanted(game, true)
		}
		entries, found := lang.Entries(l.Path, l.Text)
		faults, coverage = append(faults, found...), append(coverage, l.Path+" "+covering(entries, wanted))
	}
	return coverage, faults
}

// covering counts the built-in texts only for a catalogue that has some of them.
func covering(entries, wanted []lang.Entry) string {
	has, own := map[string]lang.Entry{}, len(wanted)-len(load.BuiltInTexts())
	for _, e := range entries {
		has[e.One] = e
	}
	if !slices.ContainsFunc(wanted[own:], func(e lang.Entry) bool { return has[e.One].One != "" }) {
		wanted = wanted[:own]
	}
	done := len(slices.DeleteFunc(slices.Clone(wanted), func(e lang.Entry) bool { return !has[e.One].IsTranslated() }))
	return fmt.Sprintf("translates %d of %d texts (%d%%).", done, len(wanted), 100*done/cmp.Or(len(wanted), 1))
}
