// Package ui connects a game to a player who types lines. It adds what core leaves out: free commands such as help,
// synonyms, moves of several steps, and completion. The game itself receives only single steps and answers.
package ui

import (
	"errors"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// ErrQuit stops a game when the player quits.
var ErrQuit = errors.New("the player quit")

// Taken is the kind of note that says how a line was understood.
const Taken = "taken"

// Display shows a game and reads lines: a terminal, or the JSON protocol.
type Display interface {
	Event(v core.View, e core.Event)
	// Note shows text that is not part of the game, such as help.
	Note(kind, text string)
	Error(text string)
	// Show shows the Status, the Map or the Inventory.
	Show(v core.View, what string)
	// Read shows a prompt and waits for a line. again is true if the same prompt is being repeated, and nothing has
	// happened in between.
	Read(p *core.Prompt, again bool) (string, error)
	End(v core.View, r Result)
}

// Result is a finished game's ending, with its seed and its place on a scoreboard.
type Result struct {
	*core.Ending
	Seed  uint64
	Board string
	Place int // 0 if the game is not on the scoreboard
	// Unranked is the key of the message that says why, if it was a hint, a retry or a repeat that made the game unranked.
	Unranked string
}

// Player is a core.Player that gets its answers as typed lines from a Display.
type Player struct {
	Display Display
	View    core.View
	// Save and Reload carry out the save and reload commands, and are nil if those are unavailable. An error from
	// Reload stops the game, so that the reloaded one can start.
	Save   func()
	Reload func() error
	// Hint carries out the hint command. It is nil if there are no hints.
	Hint func(*core.Prompt)
	// Waiting, if set, is called before each line is read.
	Waiting func()

	journey journey
	again   bool
	// explained lists the typed words whose surprising meaning has already been pointed out.
	explained []string
	known     vocabulary
}

// Another returns a new player for another game of the same content. It shares this one's table of synonyms, which is slow to build.
func (t *Player) Another(display Display, v core.View) *Player {
	return &Player{Display: display, View: v, known: t.known}
}

// Tell implements core.Player.
func (t *Player) Tell(e core.Event) {
	if e.Kind != core.EventMoved {
		t.journey = journey{}
	}
	t.Display.Event(t.View, e)
}

// Refuse implements core.Player.
func (t *Player) Refuse(r *core.Refusal) {
	t.journey, t.again = journey{}, true
	t.Display.Error(prose.For(t.View).Refusal(r, append(core.Commands(), look, hint)...))
}

// Ask implements core.Player.
func (t *Player) Ask(p *core.Prompt) (string, error) {
	for {
		if step, ok := t.journey.next(p); ok {
			return step.String(), nil
		}
		if t.Waiting != nil {
			t.Waiting()
		}
		line, err := t.Display.Read(p, t.again)
		t.again = false
		if err != nil {
			return "", err
		}
		if t.Hint != nil && asksForHint(p, line) {
			t.Hint(p)
			t.again = true
			continue
		}
		line = t.understand(p, textfile.Line(line))
		if name, topic, ok := readCommand(p, line); ok {
			if err := t.run(p, name, topic); err != nil {
				return "", err
			}
			t.again = true
			continue
		}
		planned, refusal := planJourney(p, line)
		t.journey = planned
		if refusal != nil {
			t.Refuse(refusal)
		} else if !planned.underway() {
			return line, nil
		}
	}
}

// understand rewrites a line into words that the prompt accepts, using synonyms. A line that is already valid is
// returned unchanged.
func (t *Player) understand(p *core.Prompt, line string) string {
	words, known := prose.For(t.View), t.vocabulary()
	asTyped, lower := grasp(p, line), strings.ToLower(line)
	meant := line
	if asTyped != done {
		// Keep a line that was recognised but refused, so that the player sees why, unless the rephrased line is valid.
		other := known.rephrase(p, line)
		if other != "" && (asTyped == nonsense || grasp(p, other) == done) {
			meant = other
		}
	}
	if taken, _, err := p.Parse(meant); err == nil && p.ID == core.PromptAction && slices.Contains(known.surprises, lower) && !slices.Contains(t.explained, lower) {
		t.explained = append(t.explained, lower)
		t.Display.Note(Taken, words.Text(core.Message{Key: "taken_as", Name: line, Text: strings.Join(taken, " ")}))
	}
	return meant
}
