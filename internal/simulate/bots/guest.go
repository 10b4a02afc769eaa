package bots

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/env"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// The values of Fault.Cause: the ways in which a user's bot can forfeit a game.
const (
	Crashed  = "crashed"
	TimedOut = "timed_out"
	Flooded  = "flooded"
	Refused  = "refused"
)

// Limits on refused answers at one prompt: the same line repeated, and any lines. They are generous, because a bot that
// picks at random may be refused several times in a row.
const (
	mostRepeats  = 20
	mostRefusals = 200
	// mostLines limits the lines sent at one prompt, for a bot that never answers but keeps asking for help, say.
	mostLines = 1000
)

// Fault is the reason that a user's bot forfeited a game.
type Fault struct{ Cause, Reason string }

func (f Fault) Error() string { return f.Reason }

// FaultOf converts any error that stopped a Guest's game to a Fault.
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

// typist is the source of a Guest's answers: an external program or a Lua file.
type typist interface {
	ui.Display
	start(seed uint64)
	stop()
}

// Guest is a user's bot, such as a student's tournament entry. It types lines as a person would, and gets no hints. If
// it misbehaves, it loses only the current game.
type Guest struct {
	// Copies answers a program's requests for copies of its game. It must be set before the first game.
	Copies  *env.Env
	player  *ui.Player
	referee referee
}

func newGuest(t typist) *Guest { return &Guest{player: &ui.Player{}, referee: referee{typist: t}} }

// Start implements Bot.
func (g *Guest) Start(seed uint64) {
	g.referee = referee{typist: g.referee.typist}
	g.referee.start(seed)
}

// Sit gives the bot the game that is about to be played. The caller must call Leave afterwards.
func (g *Guest) Sit(game *core.Game) {
	g.player = g.player.Another(&g.referee, game.View())
	g.Copies.Lend(game)
	if p, ok := g.referee.typist.(*program); ok {
		p.copies = g.Copies
	}
}

// Answer implements Bot.
func (g *Guest) Answer(p *core.Prompt) (string, error) { return g.player.Ask(p) }

// End tells the bot how the game ended. It is not told the seed, from which it could work out the next game's.
func (g *Guest) End(ending *core.Ending) { g.referee.End(g.player.View, scene.Result{Ending: ending}) }

// Leave stops the bot's process, if it has one, and drops its copies.
func (g *Guest) Leave() {
	g.referee.stop()
	g.Copies.Clear()
}

// FirstRefusal describes the first line that was refused in this game, or is "" if none was.
func (g *Guest) FirstRefusal() string { return g.referee.firstRefusal }

// referee wraps a typist, and returns a Fault if it sends too many lines without a valid answer.
type referee struct {
	typist
	line, refusal            string
	lines, refusals, repeats int
	// prompt and turn say where line was sent.
	prompt string
	turn   int
	// names are the lines that were taken as names, until a line is accepted at any other prompt.
	names        []string
	firstRefusal string
}

// describeRefusal says which line was refused and why. A stray line is taken as an answer, and makes each later answer
// one prompt late. So if the party has just been named, the stray line may be among the names.
func (w *referee) describeRefusal() string {
	text := fmt.Sprintf("%q, at the %s prompt of turn %d: %s", textfile.Excerpt(w.line), w.prompt, w.turn, textfile.Line(w.refusal))
	if _, isProgram := w.typist.(*program); !isProgram {
		return text
	}
	if w.names != nil {
		text += fmt.Sprintf(" The lines before it were taken as names: %s.", strings.Join(w.names, ", "))
	}
	return text + " Every line on standard output is taken as an answer, even a blank one, so prints belong on standard error."
}

func (w *referee) Error(text string) {
	w.refusal = text
	w.refusals++
	if w.firstRefusal == "" {
		w.firstRefusal = w.describeRefusal()
	}
	w.typist.Error(text)
}

func (w *referee) Read(p *core.Prompt, again bool) (string, error) {
	if !again {
		w.lines, w.refusals, w.repeats = 0, 0, 0
		if w.prompt == core.PromptName {
			w.names = append(w.names, strconv.Quote(textfile.Excerpt(w.line)))
		} else {
			w.names = nil
		}
	}
	switch {
	case w.refusals >= mostRefusals || w.refusals >= mostRepeats && w.repeats >= mostRepeats-1:
		return "", Fault{Refused, fmt.Sprintf("at a %s prompt it went on answering %q, which is refused: %s", p.ID, textfile.Excerpt(w.line), w.refusal)}
	case w.lines >= mostLines:
		return "", Fault{Flooded, fmt.Sprintf("it sent %d lines without an answer, the last %q", w.lines, textfile.Excerpt(w.line))}
	}
	line, err := w.typist.Read(p, again)
	w.prompt, w.turn = p.ID, p.View().Turn()
	w.lines, w.repeats = w.lines+1, w.repeats+1
	if line != w.line || !again {
		w.line, w.repeats = line, 0
	}
	return line, err
}
