package typingtest

import (
	"io"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/prose"
	"dungeonescape/internal/typing"
)

// Script is a typing.Display that types its lines, and then ends the input.
type Script struct {
	Lines []string
	// Before, if set, is called before each line is typed, and AtEnd when there are no more.
	Before func(line string)
	AtEnd  func(*core.Prompt)

	// View and Asked are as of the last prompt.
	View   core.View
	Asked  string
	Errors []string
	Result *typing.Result
	shown  []string
}

// Typing returns a Script of those lines.
func Typing(lines ...string) *Script { return &Script{Lines: lines} }

// Play types into a new game.
func (s *Script) Play(content *load.Game, journal core.Journal, names ...string) (*core.Ending, error) {
	player := &typing.Player{Display: s}
	game := NewGame(content, player, journal, names...)
	player.View = game.View()
	return game.Play()
}

// String is all that has been shown and typed.
func (s *Script) String() string { return strings.Join(s.shown, "\n") }

// Event implements typing.Display.
func (s *Script) Event(v core.View, e core.Event) { s.Note(e.Kind, prose.For(v).Text(e.Message)) }

// Note implements typing.Display.
func (s *Script) Note(kind, text string) { s.shown = append(s.shown, kind+": "+text) }

// Error implements typing.Display.
func (s *Script) Error(text string) {
	s.Errors = append(s.Errors, text)
	s.Note("error", text)
}

// Show implements typing.Display.
func (s *Script) Show(_ core.View, what string) { s.Note("show", what) }

// Read implements typing.Display.
func (s *Script) Read(p *core.Prompt, _ bool) (string, error) {
	s.View, s.Asked = p.View(), prose.For(p.View()).Text(p.Text)
	if s.Note(p.ID, s.Asked); len(s.Lines) == 0 {
		if s.AtEnd != nil {
			s.AtEnd(p)
		}
		return "", io.EOF
	}
	line := s.Lines[0]
	if s.Lines = s.Lines[1:]; s.Before != nil {
		s.Before(line)
	}
	s.Note("typed", line)
	return line, nil
}

// End implements typing.Display.
func (s *Script) End(_ core.View, r typing.Result) { s.Result = &r }
