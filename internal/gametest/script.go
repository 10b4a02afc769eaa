package gametest

import (
	"io"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// Script is a ui.Display that types its lines, and then ends the input.
type Script struct {
	Lines []string
	// Before, if set, is called before each line is typed, and AtEnd when there are no more.
	Before func(line string)
	AtEnd  func(*core.Prompt)

	// View is the game at the latest prompt, and Asked is that prompt's question.
	View   core.View
	Asked  string
	Errors []string
	Result *scene.Result
	shown  []string
}

// Typing returns a Script of those lines.
func Typing(lines ...string) *Script { return &Script{Lines: lines} }

// Play types into a new game.
func (s *Script) Play(content *load.Loaded, journal core.Journal, names ...string) (*core.Ending, error) {
	player := &ui.Player{Display: s}
	game := NewGame(content, player, journal, names...)
	player.View = game.View()
	return game.Play()
}

// String is all that has been shown and typed.
func (s *Script) String() string { return strings.Join(s.shown, "\n") }

// Event implements ui.Display.
func (s *Script) Event(v core.View, e core.Event) { s.Note(e.Kind, prose.For(v).Text(e.Message)) }

// Note implements ui.Display.
func (s *Script) Note(kind, text string) { s.shown = append(s.shown, kind+": "+text) }

// Error implements ui.Display.
func (s *Script) Error(text string) {
	s.Errors = append(s.Errors, text)
	s.Note("error", text)
}

// Read implements ui.Display.
func (s *Script) Read(p *core.Prompt, _ bool) (string, error) {
	s.View, s.Asked = p.View(), prose.For(p.View()).Question(p)
	s.Note(p.ID, s.Asked)
	if len(s.Lines) == 0 {
		if s.AtEnd != nil {
			s.AtEnd(p)
		}
		return "", io.EOF
	}
	line := s.Lines[0]
	s.Lines = s.Lines[1:]
	if s.Before != nil {
		s.Before(line)
	}
	s.Note("typed", line)
	return line, nil
}

// End implements ui.Display.
func (s *Script) End(_ core.View, r scene.Result) { s.Result = &r }

// NewGame sets up a game, with a name for everyone who is given none.
func NewGame(content *load.Loaded, player core.Player, journal core.Journal, names ...string) *core.Game {
	for i := len(names); i < content.Content.Rules().Party.Size; i++ {
		names = append(names, "Member"+string(rune('A'+i)))
	}
	return core.New(content.Content, core.Setup{Seed: 1, Names: names, Player: player, Journal: journal, Scripts: content.Scripts.NewRuntime()})
}

// PromptAfter types some lines into a new game, and looks at the prompt that follows.
func PromptAfter(t testing.TB, content *load.Loaded, lines []string, look func(*core.Prompt), names ...string) {
	t.Helper()
	script := &Script{Lines: lines, AtEnd: look}
	if _, err := script.Play(content, nil, names...); err != io.EOF {
		t.Fatalf("the game stopped with %v:\n%s", err, script)
	}
}
