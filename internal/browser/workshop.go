package browser

import (
	"errors"

	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/session"
	"dungeonescape/internal/workshop"
)

// Trial asks to try one thing of a project, by its name for dungeon try.
type Trial struct {
	workshop.Project
	Subject string `json:"subject"`
}

// try plays like a game that is not stored. The call "tried" then says how it went.
func (e *Engine) try(t Trial) (Frame, error) {
	game, err := t.Load()
	if err != nil {
		return Frame{}, err
	}
	e.speaker.adopt(game.Bundle.Locales)
	subject, err := check.FindSubject(game, t.Subject)
	if err != nil {
		return Frame{}, err
	}
	frame, err := e.play(new(storage), func(s *session.Session) error { return check.Try(game, subject, anySeed(), s.Display) })
	frame.Look, _ = game.Look()
	return frame, err
}

// tried returns what happened after the last prompt of a trial, or else the failure that stopped it.
func (e *Engine) tried(struct{}) ([]scene.News, error) {
	if e.game != nil && e.game.failure != nil {
		return []scene.News{{Kind: "failure", Text: e.game.frame.Failure}}, nil
	}
	return append([]scene.News{}, e.narrator.TakeNews()...), nil
}

func (e *Engine) simulate(b workshop.Batch) (workshop.Outcomes, error) { return e.simulator.Play(b) }

// source returns the projects that this page was published from.
func (e *Engine) source(struct{}) ([]workshop.Starter, error) {
	if e.published == nil || e.published.Content == nil {
		return nil, errors.New("this page was not published from a mod")
	}
	game, err := e.load(Choice{})
	if err != nil {
		return nil, err
	}
	return append([]workshop.Starter{}, workshop.Source(e.published, game.content.Content.Rules().Adventure.ID)...), nil
}

// stateless makes a handler of a function that needs nothing of the engine.
func stateless[In, Out any](call func(In) (Out, error)) handler {
	return handle(func(_ *Engine, in In) (Out, error) { return call(in) })
}
