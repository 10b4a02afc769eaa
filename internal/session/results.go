package session

import (
	"os"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// ResultsFile is where a finished game's statistics are written. If Path is empty, they are not written.
type ResultsFile struct {
	Path string
	// Assignment and Scores are the paths of the assignment, if any, and of the scoreboard. The results never overwrite them.
	Assignment, Scores string
}

func (s *Session) writeResults(ending *core.Ending) {
	path := s.Results.Path
	if path == "" {
		return
	}
	if what := s.precious(path); what != "" {
		s.warn(problem.At(path, 0, "is %s, so the results are not written to it; choose another file with --results", what))
		return
	}
	lines := []string{textfile.Line(s.content.Content.Rules().Adventure.Title) + ": " + s.words().Ending(ending)}
	for _, line := range s.words().Statistics(ending, s.header.Seed) {
		lines = append(lines, line.Label+": "+line.Text)
	}
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
		s.warn(problem.At(path, 0, "the results could not be written: %s; choose another file with --results", store.Reason(err)))
	}
}

// precious says what a file is if it must not be overwritten, and otherwise returns "".
func (s *Session) precious(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	scores, _, _ := store.ReadScores(path)
	switch {
	case s.writer != nil && store.SameFile(path, s.writer.Name()):
		return "the save"
	case save.Is(path):
		return "a save"
	case store.SameFile(path, s.Results.Assignment):
		return "the assignment"
	case len(scores) > 0 || store.SameFile(path, s.Results.Scores):
		return "the scoreboard"
	}
	for _, layer := range s.content.Bundle.Layers {
		if slices.ContainsFunc(layer.Files, func(f load.File) bool { return store.SameFile(path, f.Path) }) {
			return "part of this game"
		}
	}
	return ""
}
