package bots

import (
	"errors"
	"fmt"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// The causes of a game that a guest loses by its own fault.
const (
	Crashed  = "crashed"
	TimedOut = "timed_out"
	Flooded  = "flooded"
	Refused  = "refused"
)

// A guest that picks at random may well be refused a few times running.
const (
	mostRepeats  = 20
	mostRefusals = 200
	// mostLines bounds a game in which no turn passes, such as one of asking for help.
	mostLines = 1000
)

// Fault is what a guest did wrong.
type Fault struct{ Cause, Reason string }

func (f Fault) Error() string { return f.Reason }

// FaultOf gives a cause to any error that stopped a guest's game.
func FaultOf(err error) Fault {
	fault, ok := errors.AsType[Fault](err)
	switch {
	case ok:
	case err == ui.ErrQuit:
		fault = Fault{Crashed, "it quit before the end"}
	case errors.Is(err, lua51.ErrGuard):
		fault = Fault{TimedOut, err.Error()}
	default:
		fault = Fault{Crashed, err.Error()}
	}
	return Fault{fault.Cause, textfile.Line(fault.Reason)}
}

// typist is where a guest's lines come from.
type typist interface {
	ui.Display
	start(seed uint64)
	stop()
}

// Guest is someone's own bot, which types as a person would and gets no help.
// Whatever it does wrong loses only that game.
type Guest struct {
	player ui.Player
	watch  watch
}

func newGuest(t typist) *Guest { return &Guest{watch: watch{typist: t}} }

// Start implements Bot.
func (g *Guest) Start(seed uint64) {
	g.watch = watch{typist: g.watch.typist}
	g.watch.start(seed)
}

// Sit shows it the game that is about to be played. Leave must follow.
func (g *Guest) Sit(v core.View) { g.player = ui.Player{Display: &g.watch, View: v} }

// Answer implements Bot.
func (g *Guest) Answer(p *core.Prompt) (string, error) { return g.player.Ask(p) }

// End tells it how the game ended.
func (g *Guest) End(ending *core.Ending, seed uint64) {
	g.watch.End(g.player.View, ui.Result{Ending: ending, Seed: seed})
}

// Leave ends whatever it has running.
func (g *Guest) Leave() { g.watch.stop() }

// watch stops a typist that is getting nowhere.
type watch struct {
	typist
	line, refusal            string
	lines, refusals, repeats int
}

func (w *watch) Error(text string) {
	w.refusal = text
	w.refusals++
	w.typist.Error(text)
}

func (w *watch) Read(p *core.Prompt, again bool) (string, error) {
	if !again {
		w.lines, w.refusals, w.repeats = 0, 0, 0
	}
	switch {
	case w.refusals >= mostRefusals || w.refusals >= mostRepeats && w.repeats >= mostRepeats-1:
		return "", Fault{Refused, fmt.Sprintf("at a %s prompt it went on answering %q, which is refused: %s", p.ID, textfile.Excerpt(w.line), w.refusal)}
	case w.lines >= mostLines:
		return "", Fault{Flooded, fmt.Sprintf("it sent %d lines without an answer, the last %q", w.lines, textfile.Excerpt(w.line))}
	}
	line, err := w.typist.Read(p, again)
	w.lines, w.repeats = w.lines+1, w.repeats+1
	if line != w.line || !again {
		w.line, w.repeats = line, 0
	}
	return line, err
}
