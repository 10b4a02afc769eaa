// Package session runs one person's game from launch to exit: it starts or
// resumes it, keeps it saved, reloads its content, and files its result.
package session

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// Session is where a game is shown and kept.
type Session struct {
	Display ui.Display
	// Asides takes what differs from one machine or run to the next, such as
	// paths and warnings, so that the game's own output does not.
	Asides io.Writer
	Home   store.Home
	// Results is the file for the final statistics.
	Results string
	// Assignment is the file that the game came from, if it did.
	Assignment string

	header  save.Header
	writer  *save.Writer // nil if the game is not saved
	content *load.Loaded
	game    *core.Game
	player  *ui.Player
	ending  *core.Ending // nil until the game is over
	turn    turn
}

// NewGame is how a game starts.
type NewGame struct {
	Request load.Request
	Content *load.Loaded
	Seed    uint64
	Names   []string
	// Daily is the date of a daily game, or "".
	Daily string
	// Assignment is set for a game that is to be handed in.
	Assignment *save.Assignment
	// Save is the file to save in; the home folder has one if it is empty.
	Save   string
	NoSave bool
}

// ForDay makes it the daily game of a moment's date in UTC, whose seed is that date's digits.
func (n *NewGame) ForDay(now time.Time) {
	year, month, day := now.UTC().Date()
	n.Seed, n.Daily = uint64(year*10_000+int(month)*100+day), now.UTC().Format(time.DateOnly)
}

var errReloaded = errors.New("the content was reloaded")

func (s *Session) aside(text string) { fmt.Fprintln(s.Asides, textfile.Clean(text)) }

func (s *Session) warn(err error) { s.aside("warning: " + err.Error()) }

func (s *Session) shelf() save.Shelf { return save.Shelf{Home: s.Home} }

// Start plays a new game.
func (s *Session) Start(n NewGame) error {
	s.content, s.writer, s.ending, s.turn = n.Content, nil, nil, turn{}
	s.header = save.NewHeader(n.Content.Content.Rules().Adventure.ID, n.Seed, n.Names, n.Request)
	s.header.Daily, s.header.Assignment = n.Daily, n.Assignment
	unfinished := len(s.shelf().Unfinished())
	if !n.NoSave {
		path := n.Save
		if path == "" {
			path = s.shelf().PathFor(s.header)
		}
		var err error
		s.writer, err = save.Create(path, s.header, n.Content.Bundle, s.warn)
		if err != nil {
			return err
		}
		defer s.writer.Close()
		s.shelf().Link(path)
	}
	s.seat()
	s.game = core.New(n.Content.Content, s.setup(n.Content))
	s.nameMods()
	if unfinished == 1 {
		s.aside(s.words().Word("unfinished_one"))
	} else if unfinished > 1 {
		s.aside(s.words().Text(core.Message{Key: "unfinished_several", Count: unfinished}))
	}
	return s.conclude(s.play())
}

func (s *Session) nameMods() {
	if mods := s.content.Bundle.Mods(); mods != nil {
		s.Display.Note("mods", s.words().Text(core.Message{Key: "mods", Text: strings.Join(mods, ", ")}))
	}
}

func (s *Session) seat() {
	s.player = &ui.Player{Display: s.Display, Reload: s.reload}
	if s.writer != nil {
		s.player.Save, s.player.Waiting = s.saveNow, s.writer.Waiting
	}
}

func (s *Session) setup(content *load.Loaded) core.Setup {
	setup := core.Setup{Seed: s.header.Seed, Names: s.header.Names, Revision: s.header.Revision, Player: s.player, Scripts: content.Scripts.NewRuntime()}
	if s.writer != nil {
		setup.Journal = journal{s}
	}
	return setup
}

func (s *Session) words() prose.Writer { return prose.For(s.game.View()) }

// play runs the game, through any reloads, until it ends or is stopped.
func (s *Session) play() (*core.Ending, error) {
	for {
		s.player.View = s.game.View()
		if ending, err := s.game.Play(); err != errReloaded {
			return ending, err
		}
	}
}

func (s *Session) conclude(ending *core.Ending, err error) error {
	if err == nil {
		s.finish(ending)
		return nil
	}
	left, guarded := err == io.EOF || err == ui.ErrQuit, errors.Is(err, core.ErrUnrepeatable)
	if left {
		err = nil
	}
	if s.writer == nil || !left && !guarded {
		return err
	}
	// Resuming would only replay the turn into the same guard.
	if guarded && !s.writer.TakeBack(max(1, s.turn.answers)) {
		s.writer.Close()
		_ = os.Remove(s.writer.Path) // it holds no answer
		return err
	}
	if s.writer.Sync() != nil {
		return errors.Join(err, problem.At(s.writer.Path, 0, "the latest turns are not saved, since the file cannot be written; any earlier ones are safe"))
	}
	s.shelf().Link(s.writer.Path)
	saved := core.Message{Key: "saved_quit", Text: "dungeon resume " + textfile.Quote(s.writer.Path)}
	if guarded {
		saved.Key = "saved_before"
	}
	s.aside(s.words().Text(saved))
	return err
}

func (s *Session) saveNow() {
	if err := s.writer.Sync(); err != nil {
		s.Display.Error(textfile.Clean(err.Error()))
		return
	}
	s.Display.Note("save", s.words().Text(core.Message{Key: "saved", Text: s.writer.Path}))
}

// reload takes up edited content. If that fails, nothing has changed.
func (s *Session) reload() error {
	if s.header.Assignment != nil {
		s.Display.Error(s.words().Word("reload_assigned"))
		return nil
	}
	// A save of an earlier release names no edition, and must not be moved to the latest.
	request := s.header.Request.AtEdition(s.content.Content.Rules().Adventure.Edition)
	request.Installed = s.Home.Mods()
	if _, err := os.Stat(request.Dir); err != nil {
		request.Dir = ""
	}
	content, faults := load.Load(request)
	var game *core.Game
	err := error(faults)
	if content != nil {
		snapshot := s.game.Snapshot()
		snapshot.Fit(content.Content)
		game, err = core.Restore(content.Content, snapshot, s.setup(content))
		if err != nil {
			err = fmt.Errorf("%w; put that back in rules.toml, where enabled = false can switch it off, or start a new game", err)
		}
	}
	if game == nil {
		s.Display.Error(s.words().Text(core.Message{Key: "reload_failed", Text: err.Error()}))
		return nil
	}
	for _, fault := range faults {
		s.warn(fault)
	}
	s.game, s.content = game, content
	if s.writer != nil {
		s.writer.Reload(content.Bundle)
	}
	s.Display.Note("reload", s.words().Word("reloaded"))
	return errReloaded
}
