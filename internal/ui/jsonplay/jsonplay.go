// Package jsonplay lets a program play a game. It writes one JSON object per line, and reads one line of text for each
// prompt. The output holds only what a player could see.
package jsonplay

import (
	"encoding/json"
	"io"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// Display is a ui.Display for programs.
type Display struct {
	// HidesSeed leaves the seed out of the end of a game.
	HidesSeed bool

	// Send is given each object. Its errors are ignored but at a prompt, where one ends the game.
	Send  func(object any) error
	lines *ui.Lines
}

// New reads lines from in and writes objects to out.
func New(in io.Reader, out io.Writer) *Display {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &Display{Send: encoder.Encode, lines: ui.NewLines(in)}
}

// object is any line of output other than a prompt or one of the game's events.
type object struct {
	Type    string       `json:"type"`
	Kind    string       `json:"kind,omitempty"`
	Outcome core.Outcome `json:"outcome,omitempty"`
	Cause   string       `json:"cause,omitempty"`
	Text    string       `json:"text"`
	Stats   *core.Stats  `json:"stats,omitempty"`
	Seed    *uint64      `json:"seed,omitempty"`
	Board   string       `json:"board,omitempty"`
	Place   int          `json:"place,omitempty"`
	Advice  []ui.Advice  `json:"advice,omitempty"`
}

// Event implements ui.Display.
func (d *Display) Event(v core.View, e core.Event) { _ = d.Send(scene.EventOf(v, e)) }

// Note implements ui.Display.
func (d *Display) Note(kind, text string) { _ = d.Send(object{Type: "event", Kind: kind, Text: text}) }

// Advise implements ui.Adviser.
func (d *Display) Advise(text string, advice []ui.Advice) {
	_ = d.Send(object{Type: "event", Kind: "hint", Text: text, Advice: advice})
}

// Error implements ui.Display.
func (d *Display) Error(text string) { _ = d.Send(object{Type: "error", Text: text}) }

// Read implements ui.Display.
func (d *Display) Read(p *core.Prompt, _ bool) (string, error) {
	if d.Send(scene.ForProgram(p, true)) != nil {
		return "", io.EOF
	}
	return d.lines.Next()
}

// NextLine reads another line, without showing the prompt again.
func (d *Display) NextLine() (string, error) { return d.lines.Next() }

// End implements ui.Display.
func (d *Display) End(v core.View, r scene.Result) {
	end := object{
		Type: "end", Outcome: r.Outcome, Cause: r.Cause, Text: prose.For(v).Ending(r.Ending),
		Stats: cleaned(r.Stats), Board: r.Board, Place: r.Place,
	}
	if !d.HidesSeed {
		end.Seed = &r.Seed
	}
	_ = d.Send(end)
}

// cleaned returns the stats with escape codes removed. Names from a save could contain them, and the reading program
// may print what it gets.
func cleaned(s core.Stats) *core.Stats {
	s.Leader, s.Survivors, s.Records = textfile.Line(s.Leader), slices.Clone(s.Survivors), slices.Clone(s.Records)
	for i, name := range s.Survivors {
		s.Survivors[i] = textfile.Line(name)
	}
	for i, record := range s.Records {
		s.Records[i] = core.Line{Label: textfile.Line(record.Label), Text: textfile.Line(record.Text)}
	}
	return &s
}
