// Package ui connects a game to a player who types lines. It adds what core leaves out: free commands such as help,
// synonyms, moves of several steps, and completion. The game itself receives only single steps and answers.
package ui

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// ErrQuit stops a game when the player quits.
var ErrQuit = errors.New("the player quit")

// Taken is the kind of note that says how a line was understood.
const Taken = "taken"

// Display shows a game and reads lines: a terminal, the page, or the JSON protocol.
type Display interface {
	Event(v core.View, e core.Event)
	// Note shows text that is not part of the game, such as help.
	Note(kind, text string)
	Error(text string)
	// Read shows a prompt and waits for a line. again is true if the same prompt is being repeated, and nothing has
	// happened in between.
	Read(p *core.Prompt, again bool) (string, error)
	End(v core.View, r scene.Result)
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

	// Kit returns the shop commands that buy a suggested kit. It is nil if there are no suggestions.
	Kit func(*core.Prompt) []string

	guide   guide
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
	if !t.journey.goesOnAfter(e) {
		t.journey = journey{}
	}
	t.Display.Event(t.View, e)
}

// Refuse implements core.Player.
func (t *Player) Refuse(r *core.Refusal) {
	t.journey, t.again = journey{}, true
	t.guide.planned, t.guide.named = nil, false
	if t.guide.confirming && r.Known != nil {
		r = refusal("not_yes_or_no", "", 0)
	}
	known := commands()
	if spoken := t.vocabulary().spoken; len(spoken) > 0 && r.Known != nil {
		known = problem.Names(slices.Concat(r.Known, known), func(word string) string { return cmp.Or(spoken[word], word) })
		r = &core.Refusal{Message: r.Message, Known: []string{}}
	}
	t.Display.Error(prose.For(t.View).Refusal(r, known...))
}

// Ask implements core.Player.
func (t *Player) Ask(p *core.Prompt) (string, error) {
	t.guide.confirming = p.ID == core.PromptConfirm
	t.guide.shopping = p.ID == core.PromptShop || t.guide.shopping && len(p.Chosen()) > 0
	if line, ok := t.guide.nextPlanned(p); ok {
		return line, nil
	}
	_, t.guide.on = t.Display.(Guided)
	if t.guide.on {
		return t.askPerson(p)
	}
	return t.read(p)
}

// read gets an answer to a prompt. Meanwhile it carries out free commands, and starts journeys.
func (t *Player) read(p *core.Prompt) (string, error) {
	for {
		if step, ok := t.journey.next(p); ok {
			return step.String(), nil
		}
		if t.Waiting != nil {
			t.Waiting()
		}
		shown, again := t.withOwnOptions(p), t.again
		t.again = false
		typed, err := t.nextLine(shown, again)
		if err != nil {
			return "", err
		}
		if t.journey.underway() {
			continue
		}
		line, handled, err := t.takeOwnAnswer(p, shown, typed)
		if err != nil {
			return "", err
		} else if handled && line == "" {
			continue
		}
		line = t.understand(p, line)
		if name, topic, ok := readCommand(p, line); ok {
			if err := t.run(p, name, topic); err != nil {
				return "", err
			}
			t.again = true
			continue
		}
		planned, refused := planJourney(p, line)
		t.journey = planned
		if refused := cmp.Or(refused, t.slip(p, line)); refused != nil {
			t.Refuse(refused)
		} else if !planned.underway() {
			return line, nil
		}
	}
}

// nextLine reads a line, unless one was typed in a shop's submenu for the shop itself.
func (t *Player) nextLine(p *core.Prompt, again bool) (line string, err error) {
	line, t.guide.forShop = t.guide.forShop, ""
	if line != "" && p.ID == core.PromptShop {
		return line, nil
	}
	line, err = t.Display.Read(p, again)
	if t.guide.on && strings.Contains(line, "\n") {
		return t.follow(p, strings.Split(line, "\n")), err
	}
	line = textfile.Line(line)
	// A name stays as it is typed, and so does an option whose own label is in full width.
	if plain := narrowed(line); plain != line && p.ID != core.PromptName && (p.FreeText() && t.guide.on || grasp(p, line) == nonsense) {
		line = plain
	}
	return line, err
}

// understand rewrites a line into words that the prompt accepts, using synonyms. A line that is already valid is
// returned unchanged.
func (t *Player) understand(p *core.Prompt, line string) string {
	words, known := prose.For(t.View), t.vocabulary()
	if lang.Code() != lang.English {
		line = known.inEnglish(p, line)
	}
	lower, meant := strings.ToLower(line), line
	// A line that means something keeps that meaning even if it is refused, so that the player sees why.
	if grasp(p, line) == nonsense {
		meant = withAccents(p, line)
	}
	if grasp(p, meant) == nonsense {
		meant = cmp.Or(known.rephrase(p, meant), line)
	}
	if t.isForTheShop(p, meant) {
		t.guide.forShop = line
		return rules.Cancel
	}
	if taken, _, err := p.Parse(meant); err == nil && p.ID == core.PromptAction && slices.Contains(known.surprises, lower) && !slices.Contains(t.explained, lower) {
		t.explained = append(t.explained, lower)
		t.Display.Note(Taken, words.Text(core.Message{Key: "taken_as", Name: line, Text: strings.Join(taken, " ")}))
	}
	return meant
}
