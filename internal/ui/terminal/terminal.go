package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/term"

	"dungeonescape/core"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

const (
	// pasteGap is less time than a person needs to press Enter twice, so a faster empty line must have been pasted.
	pasteGap = 25 * time.Millisecond
	// leastEdited is the narrowest window in which liner works: it needs 10 columns plus the prompt.
	leastEdited = 10 + len(promptSign)
)

func Open(historyFile string) Console {
	if !Attended() {
		return NewPipe(os.Stdin, os.Stdout)
	}
	t := &terminal{history: history{path: historyFile}, stopWatching: restoreOnSignal(), bare: &Pipe{lines: ui.NewLines(os.Stdin), out: os.Stdout}}
	t.fitEditor()
	return t
}

// Attended reports whether standard input and output are both terminals.
func Attended() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// fitEditor starts or stops line editing, according to whether the window is wide enough for liner.
func (t *terminal) fitEditor() {
	switch columns, _, _ := term.GetSize(int(os.Stdout.Fd())); {
	case columns < leastEdited || !liner.TerminalSupported():
		t.stopEditing()
	case t.editor == nil:
		t.editor = liner.NewLiner()
		t.editor.SetCtrlCAborts(true)
		ignoreResizing()
		t.editor.SetTabCompletionStyle(liner.TabPrints)
		t.editor.SetWordCompleter(t.complete)
		for _, line := range t.history.load() {
			t.editor.AppendHistory(line)
		}
	}
}

type terminal struct {
	editor *liner.State
	// bare reads lines when line editing is unavailable.
	bare         *Pipe
	history      history
	stopWatching func()
	prompt       *core.Prompt
	// words are the completions to offer when prompt is nil.
	words []string
	// ended is an end of input or a Ctrl-C seen during a pause. The next read returns it.
	ended               error
	lastWasTyped        bool
	hinted, hintedSlash bool
	// paused delays the first hint by one prompt, since the output after a pause fills the screen.
	paused bool
}

func (t *terminal) stopEditing() {
	if t.editor != nil {
		t.editor.Close()
	}
	t.editor = nil
}

func (t *terminal) complete(line string, pos int) (head string, words []string, tail string) {
	runes := []rune(line) // liner counts runes
	if t.prompt == nil {
		return "", slices.DeleteFunc(slices.Clone(t.words), func(word string) bool { return !strings.HasPrefix(word, line) }), ""
	}
	head, words = ui.Complete(t.prompt, string(runes[:pos]))
	if len(words) == 1 {
		words[0] += " "
	}
	return head, words, string(runes[pos:])
}

func (t *terminal) read() (string, error) {
	if t.ended != nil {
		return "", t.ended
	}
	t.fitEditor()
	if t.editor == nil {
		return t.bare.ReadLine(nil)
	}
	line, err := t.editor.Prompt(promptSign)
	switch {
	case errors.Is(err, liner.ErrInternal), errors.Is(err, liner.ErrNotTerminalOutput): // the window has just been made too narrow
		t.stopEditing()
		return t.bare.ReadLine(nil)
	case errors.Is(err, liner.ErrPromptAborted):
		return "", ui.ErrQuit
	case err != nil:
		fmt.Println()
		return "", io.EOF
	}
	return line, nil
}

func (t *terminal) ReadLine(p *core.Prompt) (string, error) {
	t.prompt = p
	if !t.hinted && !t.paused && !p.FreeText() {
		t.hinted = true
		t.mutter(prose.For(p.View()).Word("first_hint"))
	}
	if !t.hintedSlash && p.ID == core.PromptAsk {
		t.hintedSlash = true
		t.mutter(prose.For(p.View()).Word("slash_hint"))
	}
	t.paused = false
	asked := time.Now()
	line, err := t.read()
	// A pasted CRLF reads as two line ends, so drop the empty second line.
	if line == "" && err == nil && time.Since(asked) < pasteGap && t.lastWasTyped {
		line, err = t.read()
	}
	// Keep free-text answers out of the history, where they would give puzzles away.
	t.lastWasTyped = line != ""
	if line != "" && t.editor != nil && !p.FreeText() && p.ID != core.PromptConfirm && t.history.add(line) {
		t.editor.AppendHistory(line)
	}
	return line, err
}

func (t *terminal) ReadWord(words []string) (string, error) {
	t.prompt, t.words = nil, words
	line, err := t.read()
	t.lastWasTyped = false
	return line, err
}

func (t *terminal) Pause(text string) (typed string) {
	t.prompt, t.words, t.lastWasTyped, t.paused = nil, nil, false, true
	if t.ended == nil {
		t.mutter(text)
		typed, t.ended = t.read()
		t.lastWasTyped = typed != ""
	}
	return typed
}

// mutter prints a hint that only interactive players need. It uses no colour, so it also suits --plain.
func (t *terminal) mutter(text string) {
	fmt.Println(strings.Join(screen.Wrap(text, t.Screen().Columns), "\n"))
}

func (t *terminal) Screen() screen.Screen {
	s := standardScreen()
	if columns, rows, err := term.GetSize(int(os.Stdout.Fd())); err == nil && columns > 0 && rows > 0 {
		s.Columns, s.Rows = columns, rows
	}
	s.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour()
	return s
}

func (t *terminal) Close() {
	t.stopEditing()
	t.stopWatching()
}

// Aside runs long work between prompts. Meanwhile the terminal is as the shell left it, and Ctrl-C is the work's to handle.
func (r *REPL) Aside(work func()) {
	r.Flush()
	if t, ok := r.console.(*terminal); ok {
		t.stopEditing() // the next read starts it again
		t.stopWatching()
		defer func() { t.stopWatching = restoreOnSignal() }()
	}
	work()
}

// Layout returns the size of the window, and whether the player has asked for words in place of pictures.
func (r *REPL) Layout() (s screen.Screen, plain bool) { return r.screen(), r.plain }
