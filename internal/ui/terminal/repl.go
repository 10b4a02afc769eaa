// Package terminal shows a game as text, and reads lines from a terminal or a pipe.
package terminal

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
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

// REPL is a ui.Display for people.
type REPL struct {
	out     io.Writer
	console Console
	// plain is the mode for screen readers. It draws no art, and reports changes instead of the whole status.
	plain     bool
	shopping  bool
	described []core.Line
	position  int
	steps     []core.Message
	view      core.View
	// news holds the lines for events since the last prompt. They are printed after the map, which would otherwise push
	// them off the screen.
	news []string
	// drawn is the last turn's status and map, explained lists the tips already shown, and warned lists the members
	// already reported as near death.
	drawn     [][]string
	explained []string
	warned    []int
	// typedAhead is a line that was typed at the opening's pause. It answers the first shop prompt.
	typedAhead string
	// odds has the odds that were last shown.
	odds prose.OddsWatch
}

// New returns a REPL that writes to out and reads from console.
func New(out io.Writer, console Console, plain bool) *REPL {
	return &REPL{out: out, console: console, plain: plain, position: rules.NoCell}
}

// Piped implements ui.Guided.
func (r *REPL) Piped() bool {
	_, piped := r.console.(*Pipe)
	return piped
}

// Forget resets the REPL for another game, but remembers which tips have been shown.
func (r *REPL) Forget() {
	*r = REPL{out: r.out, console: r.console, plain: r.plain, position: rules.NoCell, explained: r.explained}
}

func (r *REPL) screen() screen.Screen {
	s := r.console.Screen()
	s.Colour = s.Colour && !r.plain
	return s
}

func (r *REPL) print(lines ...string) {
	lines = append(r.takeNews(), lines...)
	if len(lines) > 0 {
		fmt.Fprintln(r.out, strings.Join(lines, "\n"))
	}
}

// Flush prints the events that were waiting for a prompt.
func (r *REPL) Flush() { r.print() }

func (r *REPL) takeNews() (news []string) {
	r.tellSteps()
	news, r.news = r.news, nil
	return news
}

func (r *REPL) say(style screen.Style, text string) { r.print(r.painted(style, text)...) }

func (r *REPL) painted(style screen.Style, text string) []string {
	if text == "" {
		return nil
	}
	s := r.screen()
	lines := screen.Wrap(text, s.Columns)
	for i := range lines {
		lines[i] = s.Paint(style, lines[i])
	}
	return lines
}

// Event implements ui.Display.
func (r *REPL) Event(v core.View, e core.Event) {
	r.view = v
	style := screen.Style("")
	switch e.Kind {
	case core.EventMoved:
		r.steps = append(r.steps, e.Message)
		return
	case core.EventPause:
		r.print()
		r.console.Pause(prose.For(v).Text(e.Message))
		return
	case core.EventMemberLost, core.EventScriptError, "starving", "anger_warning", "fight_lost", "cookware_broke":
		style = screen.Bad
	case "fight_won", "room_cleared", "exit_unlocked", "found_key", "found_treasure", "key_dropped", "npc_won", "revived":
		style = screen.Good
	case "monster", core.EventMisfortune:
		style = screen.Notable
	}
	r.tellSteps()
	r.news = append(r.news, r.painted(style, prose.For(v).Text(e.Message))...)
}

// tellSteps adds the pending moves to news as a single message.
func (r *REPL) tellSteps() {
	steps := r.steps
	r.steps = nil
	if len(steps) == 0 {
		return
	}
	words, told := prose.For(r.view), steps[0]
	if len(steps) > 1 {
		var legs []string
		for len(steps) > 0 {
			n := slices.IndexFunc(steps, func(m core.Message) bool { return m != steps[0] })
			if n < 0 {
				n = len(steps)
			}
			legs, steps = append(legs, words.Text(core.Message{Key: "map_steps", Count: n, Text: steps[0].Text})), steps[n:]
		}
		const mostLegs = 6
		if len(legs) > mostLegs {
			legs = append(legs[:mostLegs], words.Word("moved_further"))
		}
		told.Text = strings.Join(legs, ", ")
	}
	r.news = append(r.news, r.painted("", words.Text(told))...)
}

// Note implements ui.Display.
func (r *REPL) Note(kind, text string) {
	r.news = append(r.takeNews(), r.painted("", text)...)
	if kind != ui.Taken {
		r.Flush()
	}
}

// Error implements ui.Display.
func (r *REPL) Error(text string) { r.say(screen.Bad, text) }

// Show implements ui.Display.
func (r *REPL) Show(v core.View, what string) {
	words, s := prose.For(v), r.screen()
	switch {
	case what == ui.Map && !v.Content().Rules().Map.Shown:
		r.say("", words.Word("no_map"))
	case what == ui.Map && r.plain:
		r.say("", strings.Join(words.Surroundings(), " "))
	case what == ui.Map && len(v.Doors()) > 0:
		r.print(s.Map(v, max(12, s.Rows-7), s.Columns)...)
		r.showDoors(words)
	case what == ui.Map:
		r.print(s.Map(v, max(12, s.Rows-9), s.Columns)...)
		r.say("", words.Surroundings()[0])
	case what == ui.Inventory && len(words.Inventory().All()) > 0:
		r.showStatus(words.Inventory())
	default:
		status := words.Status()
		status.Lines = append(status.Lines, words.Prospects()...)
		r.showStatus(status)
	}
}

func (r *REPL) showStatus(status prose.Status) {
	if s := r.screen(); r.plain {
		r.say("", prose.Sentences(status.All()))
	} else {
		r.print(s.Status(status, s.Columns)...)
	}
}

// Read implements ui.Display.
func (r *REPL) Read(p *core.Prompt, again bool) (string, error) {
	v := p.View()
	r.view = v
	if !again {
		r.tellWhyOddsMoved(p)
	}
	switch s := r.screen(); {
	case again:
	case p.ID == core.PromptShop:
		r.showShop(p)
	case p.ID == core.PromptAction && r.plain:
		r.describeChanges(p)
	case p.ID == core.PromptAction:
		r.showTurn(v)
	case p.ID == core.PromptFight && !r.plain && v.Foe() != nil && v.Foe().Rounds:
		r.print("")
		r.print(s.Party(v)...)
	}
	if p.ID != core.PromptAction {
		r.drawn = nil // redraw in full next turn, since the map may have scrolled away
	}
	r.shopping = p.ID == core.PromptShop || r.shopping && p.ID != core.PromptAction
	r.advise(p)
	r.showQuestion(p, again)
	if line := r.typedAhead; line != "" {
		r.typedAhead = ""
		r.print(promptSign + line)
		return line, nil
	}
	line, err := r.console.ReadLine(p)
	if p.ID == core.PromptAction && !r.plain && err == nil {
		r.print("")
	}
	return line, err
}

func (r *REPL) describeChanges(p *core.Prompt) {
	v, words := p.View(), prose.For(p.View())
	now := append(words.Status().All(), words.Prospects()...)
	r.say("", prose.Sentences(words.Changes(r.described, now)))
	r.described = now
	if p.ID == core.PromptAction && v.At() != r.position && v.Content().Rules().Map.Shown {
		r.position = v.At()
		r.Show(v, ui.Map)
	}
}

// End implements ui.Display.
func (r *REPL) End(v core.View, result ui.Result) {
	words, s := prose.For(v), r.screen()
	r.print("")
	r.say(screen.Bold, words.Ending(result.Ending))
	statistics := words.Statistics(result.Ending, result.Seed)
	if r.plain || r.Piped() {
		r.print(s.Status(prose.Status{Lines: statistics}, s.Columns)...)
	} else {
		// They share lines, so that the ending stays on the screen above the next menu.
		r.print(s.Status(prose.Status{Counts: statistics}, s.Columns)...)
	}
	if result.Place > 0 {
		r.say(screen.Bold, words.Text(core.Message{Key: "ranked", Count: result.Place, Text: result.Board}))
	} else if !result.Stats.Ranked {
		r.say("", words.Word(cmp.Or(result.Unranked, "unranked")))
	}
}
