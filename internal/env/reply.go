package env

import (
	"fmt"

	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/jsonplay"
)

// progress is the reply to reset, copy and step: a game's events, and then its prompt or its end.
type progress struct {
	Game   int          `json:"game"`
	Events []any        `json:"events"`
	Prompt *scene.Scene `json:"prompt,omitempty"`
	End    any          `json:"end,omitempty"`
}

// screen collects what a game shows in answer to one request.
type screen struct {
	jsonplay.Display
	// shown has the protocol's object for each event.
	shown []any
	// refusal says why the answer was refused, if it was.
	refusal string
}

func newScreen() *screen {
	s := new(screen)
	s.Send = func(object any) error {
		s.shown = append(s.shown, object)
		return nil
	}
	return s
}

func (s *screen) clear() { s.shown, s.refusal = []any{}, "" }

// Error implements ui.Display. If a later step of a journey is refused, the game has changed, so that is shown among the events.
func (s *screen) Error(text string) {
	if len(s.shown) > 0 {
		s.Display.Error(text)
	} else {
		s.refusal = text
	}
}

func (e *Env) replyWith(number int, g *game) error {
	reply := progress{Game: number, Events: e.screen.shown}
	switch {
	case g.failure != nil:
		defer e.finish(number)
		return fmt.Errorf("game %d cannot go on, and is dropped: %w", number, g.failure)
	case g.ending == nil:
		reply.Prompt = scene.ForProgram(g.prompt, g.forecasts)
	default:
		defer e.finish(number)
		e.screen.HidesSeed = g.isCopy // whose checkpoint holds the seed of the game that it came from
		e.screen.End(g.view, scene.Result{Ending: g.ending, Seed: g.checkpoint.Seed})
		reply.End = e.screen.shown[len(reply.Events)]
	}
	return e.send(reply)
}
