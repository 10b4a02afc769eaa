// Package session runs one person's game from launch to exit: it starts or
// resumes it, keeps it saved, reloads its content, and files its result.
package session

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/review"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// Session is where a game is shown and kept.
type Session struct {
	Display ui.Display
	// Asides gets whatever differs between machines or runs, such as paths and
	// warnings. That keeps the game's own output the same everywhere.
	Asides  io.Writer
	Storage save.Storage
	// Installed is the folder of the user's installed mods, or "".
	Installed string
	// Language is the code of the player's language, or "".
	Language string
	// Results is the file for a finished game's statistics, or "" if they are not to be written.
	Results string
	// PlayOuts returns what runs the play-outs of hints for some content. If it is nil, they run here, on all cores.
	PlayOuts func(*load.Loaded) review.Runner
	// HintEffort is as review.Options has it.
	HintEffort int

	// request is where the content came from, with the whole paths that the header leaves out.
	request load.Request
	header  save.Header
	writer  *save.Writer // nil if the game is not saved
	content *load.Loaded
	game    *core.Game
	player  *ui.Player
	ending  *core.Ending // nil until the game is over
	// hints counts the hints of this game, and runner plays them out once one has been asked for.
	hints  int
	runner review.Runner
}

// NewGame is how a game starts.
type NewGame struct {
	Request load.Request
	Content *load.Loaded
	Seed    uint64
	Names   []string
	// Daily is the date of a daily game, which has its own seed, or "".
	Daily string
	// Assignment is set for a game that is to be handed in.
	Assignment *save.Assignment
	// Save is the name to save under. If it is empty, the storage chooses one.
	Save   string
	NoSave bool
}

var errReloaded = errors.New("the content was reloaded")

func (s *Session) aside(text string) { fmt.Fprintln(s.Asides, textfile.Clean(text)) }

func (s *Session) warn(err error) { s.aside(lang.Say("warning: {text}", "text", err)) }

// Start plays a new game.
func (s *Session) Start(n NewGame) error {
	s.content, s.writer, s.ending, s.request = n.Content, nil, nil, n.Request
	s.header = save.NewHeader(n.Content.Content.Rules().Adventure.ID, n.Seed, n.Names, n.Request)
	s.header.Daily, s.header.Assignment = n.Daily, n.Assignment
	s.hints = 0
	s.claimDaily()
	unfinished := len(s.Storage.Unfinished())
	if !n.NoSave {
		var err error
		s.writer, err = save.Start(s.Storage, n.Save, s.header, n.Content.Bundle, s.warn)
		if err != nil {
			return err
		}
		defer s.writer.Close()
		folder, _ := filepath.Abs(n.Request.Dir)
		s.Storage.KeepFolder(s.header.ID, folder)
	}
	s.seat()
	s.game = core.New(n.Content.Content, s.setup(n.Content))
	if mods := s.content.Bundle.Mods(); mods != nil {
		s.Display.Note("mods", s.words().Text(core.Message{Key: "mods", Text: strings.Join(mods, ", ")}))
	}
	if daily := s.dailyNotice(); daily != "" {
		s.Display.Note("daily", daily)
	}
	if unfinished == 1 {
		s.aside(s.words().Word("unfinished_one"))
	} else if unfinished > 1 {
		s.aside(s.words().Text(core.Message{Key: "unfinished_several", Count: unfinished}))
	}
	return s.conclude(s.play())
}

func (s *Session) seat() {
	s.player, s.runner = &ui.Player{Display: s.Display, Reload: s.reload, Hint: s.hint, Kit: bots.Kit}, nil
	if s.writer != nil {
		s.player.Save, s.player.Waiting = s.saveNow, s.writer.Waiting
	}
}

func (s *Session) setup(content *load.Loaded) core.Setup {
	setup := core.Setup{Seed: s.header.Seed, Names: s.header.Names, Revision: s.header.Revision, Player: s.player, Scripts: content.Scripts.NewRuntime().Warn(s.warn)}
	if s.writer != nil {
		setup.Journal = s.writer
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
		return s.finish(ending)
	}
	left, guarded := err == io.EOF || err == ui.ErrQuit, errors.Is(err, core.ErrUnrepeatable)
	if left {
		err = nil
	}
	if s.writer == nil || !left && !guarded {
		return err
	}
	// If the turn were kept, resuming would replay it and hit the same limit.
	if guarded && !s.writer.TakeBackTurn() {
		s.Storage.KeepFolder(s.header.ID, "")
		return err
	}
	if unsaved := s.writer.SyncLast(); unsaved != nil {
		if err != nil {
			s.warn(err)
		}
		return unsaved
	}
	saved := core.Message{Key: "saved_quit", Text: "dungeon resume " + textfile.Quote(s.writer.Name())}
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
	s.Display.Note("save", s.words().Text(core.Message{Key: "saved", Text: s.writer.Name()}))
}

// reload switches to the content as its files now are. If that fails, the game goes on unchanged.
func (s *Session) reload() error {
	if s.header.Assignment != nil {
		s.Display.Error(s.words().Word("reload_assigned"))
		return nil
	}
	// A save of an earlier release names no edition, and must not be moved to the latest.
	request := s.request.AtEdition(s.content.Content.Rules().Adventure.Edition)
	request.Installed = s.Installed
	if _, err := os.Stat(request.Dir); err != nil {
		request.Dir = ""
	}
	content, faults := load.Load(request)
	var game *core.Game
	err := error(faults)
	if edition := s.content.Content.Rules().Adventure.Edition; content != nil && content.Content.Rules().Adventure.Edition != edition {
		err = fmt.Errorf("this game is of edition %d, whose files this release does not have; play on without reloading, or start a new game", edition)
	} else if content != nil {
		snapshot := s.game.Snapshot()
		snapshot.Fit(content.Content)
		setup := s.setup(content)
		if now, err := s.game.Checkpoint(); err == nil {
			setup.Seed = now.Seed // which is not the header's in a retry
		}
		game, err = core.Restore(content.Content, snapshot, setup)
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
	before, after := s.opening(s.content), s.opening(content)
	s.game, s.content, s.runner = game, content, nil
	if content.Bundle.Locales != nil {
		load.Speak(s.Language, content.Bundle.Locales)
	}
	if s.writer != nil {
		s.writer.Reload(content.Bundle)
	}
	s.Display.Note("reload", s.words().Word("reloaded"))
	if before.Shape != after.Shape || !slices.Equal(before.Cells, after.Cells) || !slices.Equal(before.Things, after.Things) || before.At != after.At {
		s.Display.Note("reload", s.words().Word("reload_keeps_map"))
	}
	if !slices.Equal(before.Party, after.Party) || !maps.Equal(before.Inventory, after.Inventory) {
		s.Display.Note("reload", s.words().Word("reload_keeps_party"))
	}
	return errReloaded
}

// opening returns how this game would have started with some content.
func (s *Session) opening(content *load.Loaded) *core.Snapshot {
	return core.New(content.Content, core.Setup{Seed: s.header.Seed, Revision: s.header.Revision}).Snapshot()
}
