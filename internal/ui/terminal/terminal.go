package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/term"

	"dungeonescape/core"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// pasteGap is sooner than a person can press Enter again.
const pasteGap = 5 * time.Millisecond

// Open returns the Console for this process. Lines are edited only when both
// ends are a terminal, since liner splits long piped lines.
func Open(historyFile string) Console {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return NewPipe(os.Stdin, os.Stdout)
	}
	t := &terminal{history: history{path: historyFile}, stopWatching: restoreOnSignal()}
	if columns, _, _ := term.GetSize(int(os.Stdout.Fd())); columns == 0 || !liner.TerminalSupported() {
		t.stopEditing()
		return t
	}
	t.editor = liner.NewLiner()
	t.editor.SetCtrlCAborts(true)
	t.editor.SetMultiLineMode(true) // long CJK lines are mangled without it
	t.editor.SetTabCompletionStyle(liner.TabPrints)
	t.editor.SetWordCompleter(t.complete)
	for _, line := range t.history.load() {
		t.editor.AppendHistory(line)
	}
	return t
}

type terminal struct {
	editor *liner.State
	// bare reads lines where the terminal cannot be edited on.
	bare         *Pipe
	history      history
	stopWatching func()
	prompt       *core.Prompt
	// ended is an end of input met during a pause, kept for the next prompt.
	ended               error
	lastWasTyped        bool
	hinted, hintedSlash bool
}

func (t *terminal) stopEditing() {
	if t.editor != nil {
		t.editor.Close()
	}
	t.editor, t.bare = nil, &Pipe{lines: ui.NewLines(os.Stdin), out: os.Stdout}
}

func (t *terminal) complete(line string, pos int) (head string, words []string, tail string) {
	runes := []rune(line) // liner counts runes
	if t.prompt == nil {
		return line, nil, ""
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
	if t.editor == nil {
		return t.bare.ReadLine(nil)
	}
	line, err := t.editor.Prompt(promptSign)
	switch {
	case errors.Is(err, liner.ErrInternal), errors.Is(err, liner.ErrNotTerminalOutput): // a window of no width
		t.stopEditing()
		return t.read()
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
	if !t.hinted && !p.FreeText() {
		t.hinted = true
		t.mutter(prose.For(p.View()).Word("first_hint"))
	}
	if !t.hintedSlash && p.ID == core.PromptAsk {
		t.hintedSlash = true
		t.mutter(prose.For(p.View()).Word("slash_hint"))
	}
	asked := time.Now()
	line, err := t.read()
	// A pasted CRLF ends two lines. Only a name may be empty, so drop the second elsewhere.
	if line == "" && err == nil && p.ID != core.PromptName && time.Since(asked) < pasteGap && t.lastWasTyped {
		line, err = t.read()
	}
	// Free text stays out of the history, which would give puzzles away.
	t.lastWasTyped = line != ""
	if line != "" && t.editor != nil && !p.FreeText() && p.ID != core.PromptConfirm && t.history.add(line) {
		t.editor.AppendHistory(line)
	}
	return line, err
}

func (t *terminal) Pause(text string) {
	t.prompt = nil
	if t.ended == nil {
		t.mutter(text)
		_, t.ended = t.read()
	}
}

// mutter shows what only someone at a terminal needs. It is unpainted, as --plain requires.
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
	if t.editor != nil {
		t.editor.Close()
	}
	t.stopWatching()
}
