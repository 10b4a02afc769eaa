package browser

import (
	"io"
	"iter"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/review"
	"dungeonescape/internal/session"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
	"dungeonescape/internal/ui/prose"
)

// Frame is all that follows from one line. If it has neither a prompt nor an end, the game has been left or stopped.
type Frame struct {
	Events []Event `json:"events,omitempty"`
	// Prompt is as the JSON protocol has it, and Scene adds the words and figures that the page draws.
	Prompt *jsonplay.Prompt `json:"prompt,omitempty"`
	Scene  *Scene           `json:"scene,omitempty"`
	End    *End             `json:"end,omitempty"`
	Hint   *review.Hint     `json:"hint,omitempty"`
	Stored *Stored          `json:"stored,omitempty"`
	// Failure says why the game has stopped, if the player did not leave it.
	Failure string `json:"failure,omitempty"`
}

// Event is an event of the JSON protocol, or one of the kinds below.
type Event struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// The kinds of event that only the page gets.
const (
	kindError     = "error"
	kindWarning   = "warning"
	kindOddsMoved = "odds_moved"
	kindTip       = "tip"
)

// game runs a session as a coroutine, which pauses at each prompt. It is that session's ui.Display.
type game struct {
	session *session.Session
	storage *storage
	tips    *[]string
	odds    prose.OddsWatch

	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	stop   func()

	// prompt is nil unless the game is waiting for line.
	prompt  *core.Prompt
	line    string
	frame   Frame
	about   About
	failure error
}

func newGame(kept *storage, tips *[]string, run func(*session.Session) error) *game {
	g := &game{storage: kept, tips: tips}
	g.session = &session.Session{Display: g, Asides: asides{g}, Storage: kept}
	g.resume, g.stop = iter.Pull(func(pause func(struct{}) bool) {
		g.pause = pause
		g.failure = run(g.session)
	})
	return g
}

// advance gives the game a line, and runs it until it needs another or is over.
func (g *game) advance(line string) Frame {
	g.line, g.frame = line, Frame{}
	g.resume()
	if g.failure != nil {
		g.frame.Failure = textfile.Clean(g.failure.Error())
	}
	if end := g.frame.End; end != nil {
		_, end.Again = g.session.Again()
		if next, ok := g.session.NextLevel(); ok {
			end.NextLevel = next.Request.Level
		}
	}
	g.frame.Stored = g.storage.changes(g.about)
	return g.frame
}

// Piped makes this a ui.Guided display, whose player is asked only for decisions.
func (*game) Piped() bool { return false }

func (g *game) Read(shown *core.Prompt, again bool) (string, error) {
	own, p := ui.OwnOptions(shown)
	v := p.View()
	if !again {
		g.Note(kindOddsMoved, g.odds.Moved(p))
	}
	for _, key := range prose.For(v).Ideas(p) {
		if !slices.Contains(*g.tips, key) {
			*g.tips = append(*g.tips, key)
			g.Note(kindTip, prose.For(v).Word(key))
		}
	}
	g.frame.Prompt = new(jsonplay.DescribeWithoutForecasts(p))
	g.frame.Scene = sceneOf(p, g.frame.Prompt.Answers)
	g.frame.Scene.Options = append(each(own, func(o core.Option) Option { return optionOf(v, o) }), g.frame.Scene.Options...)
	g.about = aboutOf(g.storage.header, v.Content())
	g.about.Turn = v.Turn()
	if party := v.Party(); len(party) > 0 {
		g.about.Leader = textfile.Line(party[0].Name)
	}
	g.prompt = p
	answered := g.pause(struct{}{})
	g.prompt = nil
	if !answered {
		return "", io.EOF
	}
	return g.line, nil
}

func (g *game) Event(v core.View, e core.Event) {
	if e.Kind != core.EventPause {
		g.Note(e.Kind, prose.For(v).Text(e.Message))
	}
}

func (g *game) Note(kind, text string) {
	if text != "" {
		g.frame.Events = append(g.frame.Events, Event{kind, text})
	}
}

func (g *game) Advise(text string, advice []ui.Advice) {
	g.frame.Hint = &review.Hint{Text: text, Advice: advice}
}

func (g *game) Error(text string) { g.Note(kindError, text) }

func (g *game) Show(v core.View, what string) { g.Note(what, jsonplay.Shown(v, what)) }

func (g *game) End(v core.View, r ui.Result) {
	g.frame.End = endOf(v, r)
	g.about = aboutOf(g.storage.header, v.Content())
	g.about.end(r.Ending)
}

// asides passes on a session's warnings. Its other asides tell a terminal's user which command to type next.
type asides struct{ game *game }

func (a asides) Write(text []byte) (int, error) {
	if warning, ok := strings.CutPrefix(string(text), "warning: "); ok {
		a.game.Note(kindWarning, strings.TrimSpace(warning))
	}
	return len(text), nil
}
