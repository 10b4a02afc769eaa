// Package terminal shows a game as text, and reads lines from a terminal or a pipe.
package terminal

import (
	"fmt"
	"io"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// Console is where lines come from.
type Console interface {
	// ReadLine reads the answer to a prompt.
	ReadLine(p *core.Prompt) (string, error)
	// ReadWord reads a line outside a game. Tab completes from words.
	ReadWord(words []string) (string, error)
	// Pause waits for Enter, if the console is interactive, and returns what was typed before it.
	Pause(text string) (typed string)
	Screen() screen.Screen
	Close()
}

// REPL is a ui.Display for people. News waits in its narrator until the next thing is printed.
type REPL struct {
	scene.Narrator
	out     io.Writer
	console Console
	// plain is the mode for screen readers. It draws no art, and reports changes instead of the whole status.
	plain bool
	// prompt is the latest one, and shopping is false from a merchant's arrival until his first prompt.
	prompt   *core.Prompt
	shopping bool
	// held is what the party had at the last shop prompt.
	held []core.Line
	// drawn is the last turn's status and map. In plain mode, described is the status and position is the place that were last told.
	drawn     [][]string
	described []core.Line
	position  [3]int
	// typedAhead is a line that was typed at the opening's pause. It answers the first shop prompt.
	typedAhead string
}

// New returns a REPL that writes to out and reads from console.
func New(out io.Writer, console Console, plain bool) *REPL {
	return &REPL{out: out, console: console, plain: plain, position: [3]int{-1}}
}

// Forget resets the REPL for another game, but remembers which tips have been shown.
func (r *REPL) Forget() {
	r.Narrator.Forget()
	fresh := New(r.out, r.console, r.plain)
	fresh.Narrator = r.Narrator
	*r = *fresh
}

func (r *REPL) screen() screen.Screen {
	s := r.console.Screen()
	s.Colour = s.Colour && !r.plain
	return s
}

func (r *REPL) print(lines ...string) {
	lines = append(r.told(r.TakeNews()), lines...)
	if len(lines) > 0 {
		fmt.Fprintln(r.out, strings.Join(lines, "\n"))
	}
}

// Flush prints the events that were waiting for a prompt.
func (r *REPL) Flush() { r.print() }

func (r *REPL) say(style screen.Style, text string) { r.print(r.painted(style, text)...) }

func (r *REPL) told(news []scene.News) (lines []string) {
	styles := map[scene.Tone]screen.Style{scene.Good: screen.Good, scene.Bad: screen.Bad, scene.Notable: screen.Notable}
	for _, n := range news {
		lines = append(lines, r.painted(styles[n.Tone], n.Text)...)
	}
	return lines
}

func (r *REPL) painted(style screen.Style, text string) []string {
	if text == "" {
		return nil
	}
	s := r.screen()
	return problem.Names(screen.Wrap(text, s.Columns), func(line string) string { return s.Paint(style, line) })
}

// Event implements ui.Display.
func (r *REPL) Event(v core.View, e core.Event) {
	r.Narrator.Event(v, e)
	r.shopping = r.shopping && e.Kind != "merchant"
	if e.Kind == core.EventPause {
		r.Flush()
		r.console.Pause(prose.For(v).Text(e.Message))
	}
}

// Note implements ui.Display. It draws the status, the inventory and the map, in place of their words.
func (r *REPL) Note(kind, text string) {
	switch s := r.screen(); {
	case !r.plain && (kind == scene.ShowStatus || kind == scene.ShowInventory):
		r.print(s.Status(scene.ForPerson(r.prompt).Shown(kind), s.Columns)...)
	case !r.plain && kind == scene.ShowMap && r.prompt.View().Content().Rules().Map.Shown:
		r.showMap(scene.ForPerson(r.prompt))
	default:
		r.Narrator.Note(kind, text)
	}
	if kind != ui.Taken {
		r.Flush()
	}
}

// Error implements ui.Display.
func (r *REPL) Error(text string) { r.Note("error", text) }

// Read implements ui.Display.
func (r *REPL) Read(p *core.Prompt, again bool) (string, error) {
	s := r.Scene(p, again)
	r.prompt = p
	r.showScene(s, again)
	r.showQuestion(s, again)
	if line := r.typedAhead; line != "" {
		r.typedAhead = ""
		r.print(promptSign + line)
		return line, nil
	}
	line, err := r.console.ReadLine(p)
	if s.ID == core.PromptAction && !r.plain && err == nil {
		r.print("")
	}
	return line, err
}

// End implements ui.Display.
func (r *REPL) End(v core.View, result scene.Result) {
	end, s := scene.EndOf(v, result), r.screen()
	r.print("")
	r.say(screen.Bold, end.Text)
	if _, isTranscript := r.console.(*Pipe); r.plain || isTranscript {
		r.print(s.Status(prose.Status{Lines: end.Statistics}, s.Columns)...)
	} else {
		// They share lines, so that the ending stays on the screen above the next menu.
		r.print(s.Status(prose.Status{Counts: end.Statistics}, s.Columns)...)
	}
	r.say(screen.Bold, end.Standing)
}
