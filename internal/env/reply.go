package env

import (
	"bytes"
	"encoding/json"
	"fmt"

	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/jsonplay"
)

// screen collects what a game shows in answer to one request.
type screen struct {
	*jsonplay.Display
	// shown has a line of JSON for each event.
	shown bytes.Buffer
	// refusal says why the answer was refused, if it was.
	refusal string
}

func newScreen() *screen {
	s := &screen{}
	s.Display = jsonplay.New(nil, &s.shown)
	return s
}

func (s *screen) clear() {
	s.shown.Reset()
	s.refusal = ""
}

// Error implements ui.Display. If a later step of a journey is refused, the game has changed, so that is shown among the events.
func (s *screen) Error(text string) {
	if s.shown.Len() > 0 {
		s.Display.Error(text)
	} else {
		s.refusal = text
	}
}

// take returns what has been shown, with commas between the objects, and clears it.
func (s *screen) take() []byte {
	defer s.clear()
	return bytes.ReplaceAll(bytes.TrimSpace(s.shown.Bytes()), []byte("\n"), []byte(","))
}

// replyWith replies with a game's events, and then its prompt or its end.
func (e *Env) replyWith(number int, g *game) error {
	if failure := g.failure; failure != nil {
		e.finish(number)
		return fmt.Errorf("game %d cannot go on, and is dropped: %w", number, failure)
	}
	fmt.Fprintf(&e.reply, `{"game":%d,"events":[%s],`, number, e.screen.take())
	if g.ending == nil {
		e.reply.WriteString(`"prompt":`)
		e.encode(scene.ForProgram(g.prompt, g.forecasts))
	} else {
		// A copy's checkpoint holds the seed of the game that it came from.
		e.screen.HidesSeed = g.isCopy
		e.screen.End(g.view, scene.Result{Ending: g.ending, Seed: g.checkpoint.Seed})
		fmt.Fprintf(&e.reply, `"end":%s`, e.screen.take())
		e.finish(number)
	}
	e.reply.WriteString("}\n")
	return nil
}

func (e *Env) replyError(err error) {
	e.reply.WriteString(`{"error":`)
	e.encode(textfile.Clean(err.Error()))
	e.reply.WriteString("}\n")
}

// encode adds a value to the reply, without the line break that the encoder ends it with.
func (e *Env) encode(value any) {
	encoder := json.NewEncoder(&e.reply)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) == nil {
		e.reply.Truncate(e.reply.Len() - 1)
	}
}
