package session

import (
	"os"
	"slices"
	"strings"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// finish enters the score before it closes the save. If the program dies in
// between, resuming ends the game again, and the scoreboard knows its id.
func (s *Session) finish(ending *core.Ending) {
	s.ending = ending
	result := ui.Result{Ending: ending, Seed: s.header.Seed}
	if ending.Stats.Ranked {
		s.rank(&result)
	}
	s.writeResults(ending)
	recording := ""
	if s.writer != nil {
		s.writer.End(ending)
		if s.writer.Sync() == nil {
			s.writer.Close()
			recording = s.shelf().Finish(s.writer.Path)
		}
	}
	s.Display.End(s.game.View(), result)
	if next, ok := s.NextLevel(); ok {
		s.aside(s.words().Text(core.Message{Key: "next_level", Count: next.Request.Level}))
	}
	if recording != "" && s.header.Assignment != nil {
		s.aside(s.words().Text(core.Message{Key: "hand_in", Text: recording}))
	} else if recording != "" {
		s.aside(s.words().Text(core.Message{Key: "recording", Text: "dungeon replay " + textfile.Quote(recording)}))
	}
}

func (s *Session) rank(r *ui.Result) {
	r.Board = s.content.Board()
	if s.header.Daily != "" {
		r.Board += " daily " + textfile.Line(s.header.Daily)
	}
	place, err := store.AddScore(s.Home.Scores(), store.Score{
		Board: r.Board, Score: r.Stats.Score, Leader: r.Stats.Leader, Outcome: string(r.Outcome), Cause: r.Cause,
		Survivors: len(r.Stats.Survivors), Turns: r.Stats.Turns, Seed: r.Seed, Date: time.Now().Format(time.DateOnly), Game: s.header.ID,
		Mods: s.content.Bundle.Mods(),
	})
	if err != nil {
		s.warn(problem.At(s.Home.Scores(), 0, "the score could not be entered: %s; mend that, or set DUNGEON_HOME to a folder that can be written, and dungeon resume the save to enter it", store.Reason(err)))
		return
	}
	r.Place = place
}

func (s *Session) writeResults(ending *core.Ending) {
	if what := s.precious(s.Results); what != "" {
		s.warn(problem.At(s.Results, 0, "is %s, so the results are not written to it; choose another file with --results", what))
		return
	}
	lines := []string{textfile.Line(s.content.Content.Rules().Adventure.Title) + ": " + s.words().Ending(ending)}
	for _, line := range s.words().Statistics(ending, s.header.Seed) {
		lines = append(lines, line.Label+": "+line.Text)
	}
	if err := os.WriteFile(s.Results, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
		s.warn(problem.At(s.Results, 0, "the results could not be written: %s; choose another file with --results", store.Reason(err)))
	}
}

// precious says what a file is, if it must not be overwritten.
func (s *Session) precious(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	scores, _, _ := store.ReadScores(path)
	switch {
	case s.writer != nil && store.SameFile(path, s.writer.Path):
		return "the save"
	case save.Is(path):
		return "a save"
	case s.Assignment != "" && store.SameFile(path, s.Assignment):
		return "the assignment"
	case len(scores) > 0 || store.SameFile(path, s.Home.Scores()):
		return "the scoreboard"
	}
	for _, layer := range s.content.Bundle.Layers {
		if slices.ContainsFunc(layer.Files, func(f load.File) bool { return store.SameFile(path, f.Path) }) {
			return "part of this game"
		}
	}
	return ""
}
