package session

import (
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// finish enters the score before it closes the save. If the program dies in between,
// resuming ends the game again, and the scoreboard ignores the repeat.
// It returns an error if the game could not be saved to its end.
func (s *Session) finish(ending *core.Ending) (unsaved error) {
	result := s.header.Result(ending, s.hints)
	ending = result.Ending
	s.ending = ending
	if ending.Stats.Ranked {
		s.rank(&result)
	}
	s.writeResults(ending)
	recording := ""
	if s.writer != nil {
		s.writer.End(ending)
		unsaved = s.writer.SyncLast()
		if unsaved == nil {
			s.writer.Finish()
			s.Storage.KeepFolder(s.header.ID, "")
			recording = s.writer.Name()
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
	if recording != "" {
		s.aside(s.words().Text(core.Message{Key: "review_offer", Text: "dungeon review " + textfile.Quote(recording)}))
	}
	return unsaved
}

// Recording returns the name of the save of the game that has just finished, or "" if there is none.
func (s *Session) Recording() string {
	if s.ending == nil || s.writer == nil {
		return ""
	}
	return s.writer.Name()
}

func (s *Session) rank(r *scene.Result) {
	r.Board, r.Mods = s.content.Board(), s.content.Bundle.Mods()
	if s.header.Daily != "" {
		r.Board = dailyBoard(r.Board, s.header.Daily)
	}
	place, err := s.Storage.AddScore(store.Score{
		Board: r.Board, Score: r.Stats.Score, Leader: r.Stats.Leader, Outcome: string(r.Outcome), Cause: r.Cause,
		Survivors: len(r.Stats.Survivors), Turns: r.Stats.Turns, Seed: r.Seed, Date: time.Now().Format(time.DateOnly), Game: s.header.ID,
		Mods: r.Mods,
	})
	if err != nil {
		s.warn(err)
		return
	}
	r.Place = place
}
