package session

import (
	"fmt"
	"regexp"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// writeResults replaces only an earlier game's results. If the file holds anything else, they go beside it.
func (s *Session) writeResults(ending *core.Ending) {
	if s.Results == "" {
		return
	}
	lines := []string{textfile.Line(lang.Text(s.content.Content.Rules().Adventure.Title) + ": " + s.words().Ending(ending))}
	for _, line := range s.words().Statistics(ending, s.header.Seed) {
		lines = append(lines, line.Label+": "+line.Text)
	}
	path := store.FreeName(s.Results, s.holdsOnlyResults)
	if err := store.Replace(path, []byte(strings.Join(lines, "\n")+"\n")); err != nil {
		s.warn(lang.Problem(path, 0, "the results could not be written: {reason}; choose another file with --results", "reason", store.Reason(err)))
	} else if path != s.Results {
		s.warn(lang.Problem(s.Results, 0, "may hold something other than a game's results, so it is left as it is. The results are in {file}", "file", textfile.Quote(path)))
	}
}

// holdsOnlyResults reports whether a file is empty, or is a title and then statistics from the outcome to the seed.
func (s *Session) holdsOnlyResults(path string) bool {
	if !store.HoldsData(path) {
		return true
	}
	label := func(key string) string { return regexp.QuoteMeta(s.words().Word(key)) }
	data, _ := textfile.Read(path, textfile.MaxScript)
	isResults, _ := regexp.Match(fmt.Sprintf(`^.*: .*\n%s: .*\n(.*: .*\n)+%s: \d+\n$`, label("stat_outcome"), label("stat_seed")), data)
	return isResults
}
