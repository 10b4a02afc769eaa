package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/session"
	"dungeonescape/internal/ui"
)

// Start asks for a new game.
type Start struct {
	Choice Choice `json:"choice,omitzero"`
	// Seed is a number as it was typed, or "" for any.
	Seed  string `json:"seed,omitempty"`
	Daily bool   `json:"daily,omitempty"`
	// Student is set to play the assignment, and Dungeon says which of that student's dungeons.
	Student string `json:"student,omitempty"`
	Dungeon int    `json:"dungeon,omitempty"`
	Records
}

// Resume asks to go on with a stored game.
type Resume struct {
	SaveFile
	Records
	// Locales is what came with its first frame.
	Locales string `json:"locales,omitempty"`
}

// Again asks for another game like the one that has just ended.
type Again struct {
	SameSeed  bool `json:"sameSeed,omitempty"`
	NextLevel bool `json:"nextLevel,omitempty"`
	Records
}

func errNoGame() error {
	return errors.New(lang.Text("no game is waiting for an answer; go back to the menu and continue it from there"))
}

func anySeed() uint64 { return rand.Uint64N(1e9) }

func (e *Engine) start(s Start) (Frame, error) {
	var n session.NewGame
	var err error
	if s.Student != "" {
		n, err = e.assignedGame(s.Student, s.Dungeon)
	} else {
		n, err = e.chosenGame(s)
	}
	if err != nil {
		return Frame{}, err
	}
	frame, err := e.play(&storage{Records: s.Records}, func(s *session.Session) error { return s.Start(n) })
	if e.published == nil && e.speaker.own != nil {
		frame.Locales = textOf(e.speaker.own)
	}
	return frame, err
}

func (e *Engine) chosenGame(s Start) (session.NewGame, error) {
	loaded, err := e.load(s.Choice)
	n := session.NewGame{Request: loaded.request, Content: loaded.content, Seed: anySeed()}
	if typed := strings.TrimSpace(s.Seed); typed != "" && err == nil {
		n.Seed, err = strconv.ParseUint(typed, 10, 64)
		if err != nil {
			err = errors.New(lang.Say("the seed cannot be {seed}; use a whole number, 0 or more", "seed", fmt.Sprintf("%.40q", typed)))
		}
	}
	if s.Daily {
		n.ForDay(time.Now())
	}
	return n, err
}

func (e *Engine) resume(r Resume) (Frame, error) {
	file, err := r.parse()
	if err != nil {
		return Frame{}, err
	}
	var locales []load.Locale
	if json.Unmarshal([]byte(r.Locales), &locales) == nil {
		e.speaker.adopt(locales)
	}
	kept := &storage{name: r.Name, header: file.Header, text: []byte(r.Text), Records: r.Records, cutShort: file.CutShort}
	return e.play(kept, func(s *session.Session) error {
		if file.Ending != nil {
			return s.ShowEnd(file)
		}
		return s.Resume(r.Name, true)
	})
}

func (e *Engine) again(a Again) (Frame, error) {
	if e.game == nil {
		return Frame{}, errNoGame()
	}
	next := e.game.session.Again
	if a.NextLevel {
		next = e.game.session.NextLevel
	}
	n, ok := next()
	if !ok {
		return Frame{}, errors.New(lang.Text("this game cannot be played again from here; start one from the menu"))
	}
	n.NoSave = false // which a session would take from an ending that it has only shown
	if !a.SameSeed {
		n.Seed = anySeed()
		e.takeRiddles(&n)
	}
	return e.play(&storage{Records: a.Records}, func(s *session.Session) error { return s.Start(n) })
}

// takeRiddles loads a game again if the language has changed since it began. It leaves one alone whose files are not at hand.
func (e *Engine) takeRiddles(n *session.NewGame) {
	request := n.Request
	request.Language = e.speaker.code
	if request.Language != n.Request.Language && e.published == nil {
		if content, _ := load.Load(request); content != nil {
			n.Request, n.Content = request, content
		}
	}
}

// play leaves any game in play, and runs another as far as its first prompt.
func (e *Engine) play(kept *storage, run func(*session.Session) error) (Frame, error) {
	e.abandon()
	if e.game != nil {
		e.game.stop()
	}
	e.game = newGame(kept, &e.narrator, run)
	e.game.session.PlayOuts, e.game.session.HintEffort, e.game.session.Language = e.runner, roughEffort, e.speaker.code
	frame := e.game.advance("")
	frame.Look = e.lookOf(kept.header)
	if frame.Scene == nil && frame.End == nil && frame.Stored == nil {
		return frame, e.game.failure
	}
	return frame, nil
}

// answer gives the game a line that the player typed, and returns what to draw next. A hint takes several steps.
func (e *Engine) answer(line string) (Step, error) {
	if !e.waiting() {
		return Step{}, errNoGame()
	}
	return e.begin(func(next *Step) error {
		frame := e.game.advance(line)
		next.Frame = &frame
		return nil
	})
}

func (e *Engine) waiting() bool { return e.game != nil && e.game.prompt != nil }

// Completions are the words that could end a line. Head is the line without its last word.
type Completions struct {
	Head  string   `json:"head"`
	Words []string `json:"words,omitempty"`
}

func (e *Engine) complete(line string) (c Completions, err error) {
	if e.waiting() {
		c.Head, c.Words = ui.Complete(e.game.prompt, line)
	}
	return c, nil
}

// Help is a page of help, and the names of all the pages.
type Help struct {
	Topics []string `json:"topics"`
	// Names has what the player calls each topic.
	Names []string `json:"names"`
	Text  string   `json:"text"`
}

// help shows the first page if topic is "".
func (e *Engine) help(topic string) (Help, error) {
	if !e.waiting() {
		return Help{}, errNoGame()
	}
	words := e.narrator.Words(e.game.prompt.View())
	help := Help{Topics: words.Topics(), Names: problem.Names(words.Topics(), lang.Shown)}
	if topic == "" {
		topic = help.Topics[0]
	}
	help.Text, _ = words.Help(topic)
	return help, nil
}
