package browser

import (
	"io"
	"iter"

	"dungeonescape/core"
	"dungeonescape/internal/look"
	"dungeonescape/internal/review"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/session"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// The page is sent at most this much of a floor, around the party.
const (
	mostRows    = 25
	mostColumns = 35
)

// Frame is all that follows from one line. If it has neither a scene nor an end, the game has been left or stopped.
type Frame struct {
	Scene *scene.Scene `json:"scene,omitempty"`
	// These are the parts of the scene that a front end asks for. Surroundings is the map in words.
	Map          *scene.Map    `json:"map,omitempty"`
	Surroundings []string      `json:"surroundings,omitempty"`
	Shelves      []scene.Shelf `json:"shelves,omitempty"`
	Callings     []prose.Line  `json:"callings,omitempty"`
	Pack         []scene.Thing `json:"pack,omitempty"`
	Here         []string      `json:"here,omitempty"`
	// Title is what the player calls the game.
	Title string `json:"title,omitempty"`
	// Locales comes with the first frame of a new game, if a dropped file has brought any. The page keeps it unread, for resuming.
	Locales string `json:"locales,omitempty"`
	// Look comes with the first frame of a game.
	Look   *look.Look   `json:"look,omitempty"`
	End    *End         `json:"end,omitempty"`
	Hint   *review.Hint `json:"hint,omitempty"`
	Stored *Stored      `json:"stored,omitempty"`
	// Failure says why the game has stopped, if the player did not leave it.
	Failure string `json:"failure,omitempty"`
}

// End is how a game came out.
type End struct {
	scene.End
	// News is what happened after the last prompt.
	News []scene.News `json:"news,omitempty"`
	// Again is true if another game like it can be started, and NextLevel is the level that it has opened, or 0.
	Again     bool `json:"again"`
	NextLevel int  `json:"nextLevel"`
}

// game runs a session as a coroutine, which pauses at each prompt. It is that session's ui.Display.
type game struct {
	*scene.Narrator
	session *session.Session
	storage *storage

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

func newGame(kept *storage, narrator *scene.Narrator, run func(*session.Session) error) *game {
	narrator.Forget()
	narrator.OnPage = true
	g := &game{Narrator: narrator, storage: kept}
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

func (g *game) Read(p *core.Prompt, again bool) (string, error) {
	v := p.View()
	if g.storage.cutShort {
		g.Note("warning", prose.For(v).Text(core.Message{Key: "cut_short", Count: v.Turn()}))
		g.storage.cutShort = false
	}
	s := g.Scene(p, again)
	g.frame.Scene, g.frame.Shelves, g.frame.Callings = s, s.Shelves(), s.Words().Callings()
	g.frame.Pack, g.frame.Here, g.frame.Title = s.Pack(), s.Here(), scene.GameName(v.Content(), g.storage.header.Daily)
	if s.HasMap() && g.frame.Shelves == nil && s.State.Foe == nil {
		g.frame.Map, g.frame.Surroundings = s.Map(mostRows, mostColumns), s.Words().Surroundings()
	}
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

func (g *game) Advise(text string, advice []ui.Advice) {
	g.frame.Hint = &review.Hint{Text: text, Advice: advice}
}

func (g *game) End(v core.View, r scene.Result) {
	g.frame.End = &End{End: scene.EndOf(v, r), News: g.TakeNews()}
	g.about = aboutOf(g.storage.header, v.Content())
	g.about.Outcome, g.about.Score, g.about.Turn, g.about.Leader = r.Outcome, r.Stats.Score, r.Stats.Turns, textfile.Line(r.Stats.Leader)
}

// asides passes on a session's warnings. Its other asides tell a terminal's user which command to type next.
type asides struct{ game *game }

func (a asides) Write(text []byte) (int, error) {
	if warning, ok := cutWarning(string(text)); ok {
		a.game.Note("warning", warning)
	}
	return len(text), nil
}
