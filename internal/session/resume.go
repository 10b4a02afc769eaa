package session

import (
	"cmp"
	"errors"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Resume goes on with a save, or with the last one played if name is "". If recap
// is true, it first shows again what has happened in the turn so far.
func (s *Session) Resume(name string, recap bool) error {
	if name == "" {
		games := s.Storage.Unfinished()
		if len(games) == 0 {
			return errors.New(lang.Text("there is no unfinished game; start one with: dungeon"))
		}
		name = games[0].Name
	}
	file, writer, err := save.Continue(s.Storage, name, s.warn)
	if err != nil {
		return err
	}
	defer writer.Close()
	if file.Ending != nil {
		s.rankLate(file)
		writer.Finish()
		return lang.Problem(writer.Name(), 0, "this game is over; watch it with: dungeon replay {file}", "file", textfile.Quote(writer.Name()))
	}
	s.content, err = file.Build(file.Latest)
	if err != nil {
		return err
	}
	return s.goOn(file, writer, recap)
}

// rankLate enters a finished game's score, in case that failed when the game ended. The scoreboard ignores a repeat.
func (s *Session) rankLate(file *save.File) {
	content, err := file.Build(file.Latest)
	if err == nil && file.Ending.Stats.Ranked {
		s.header, s.content = file.Header, content
		s.rank(&scene.Result{Ending: file.Ending, Seed: file.Seed})
	}
}

// ShowEnd shows the end of a finished save again. It enters the score, since the game may have ended somewhere else.
func (s *Session) ShowEnd(file *save.File) (err error) {
	s.content, err = file.Build(file.Content)
	if err != nil {
		return err
	}
	game, err := file.Replay(s.content, save.Watcher{})
	if err != nil {
		return err
	}
	s.header, s.request, s.game, s.ending = file.Header, file.Request, game, file.Ending
	result := file.Result(file.Ending, file.Hints)
	if result.Stats.Ranked {
		s.rank(&result)
	}
	s.Display.End(game.View(), result)
	return nil
}

// goOn plays on from a save whose content has been built.
func (s *Session) goOn(file *save.File, writer *save.Writer, recap bool) error {
	s.header, s.writer, s.hints, s.ending = file.Header, writer, file.Hints, nil
	s.request = file.Request.In(cmp.Or(file.Request.Dir, s.Storage.Folder(file.ID)))
	if s.Language != "" {
		s.speak(file)
	}
	s.seat()
	game, err := file.Resume(s.content, s.player, writer, s.recapper(file, recap))
	if err != nil {
		return err
	}
	s.game, s.player.View = game.Game, game.View()
	ending, caughtUp, err := game.Play()
	if !caughtUp {
		return err
	}
	if err == errReloaded {
		ending, err = s.play()
	}
	return s.conclude(ending, err)
}

// recapper says that the game is resumed. If recap is true, it then shows the events since the last action or purchase.
func (s *Session) recapper(file *save.File, recap bool) save.Watcher {
	var missed []core.Event
	return save.Watcher{
		Event: func(_ core.View, e core.Event) {
			if recap && e.Kind != core.EventPause {
				missed = append(missed, e)
			}
		},
		Answer: func(_ *core.Game, p *core.Prompt, _ string) {
			if p.ID == core.PromptAction || p.ID == core.PromptShop {
				missed = nil
			}
		},
		CaughtUp: func() {
			if file.CutShort {
				s.aside(s.words().Text(core.Message{Key: "cut_short", Count: s.game.Turn}))
			}
			s.aside(s.words().Text(core.Message{Key: "resumed", Count: s.game.Turn, Text: scene.GameName(s.content.Content, s.header.Daily)}))
			if daily := s.dailyNotice(); daily != "" {
				s.aside(daily)
			}
			if s.header.Retry != nil {
				s.aside(s.words().Word("retrying"))
			}
			for _, e := range missed {
				s.player.Tell(e)
			}
		},
	}
}

// speak takes up the catalogues of a resumed game's mods. Then it plays the save through unseen,
// so that the sentences which its scripts have left in the status are made again, and can be translated.
func (s *Session) speak(file *save.File) {
	request := s.request
	request.Installed = s.Installed
	load.SpeakWith(s.Language, request)
	if lang.Code() != lang.English && !file.Reloaded() {
		_, _ = file.Replay(s.content, save.Watcher{}) // resuming reports any fault
	}
}
