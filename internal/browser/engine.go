// Package browser is the game as the browser page sees it: a set of calls, each of which takes and returns JSON.
// The page runs it as WebAssembly in a worker. web/src/protocol.ts is generated from its types.
//
// The page and the engine are always built together, so these calls are not a promise to anyone else.
package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/review"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/workshop"
)

// Engine answers the calls of one page, one at a time. The zero Engine is ready to use.
type Engine struct {
	// published is nil on the plain page.
	published *page.Publication
	// assignment is the one that was published or last dropped on the page, and assignmentFile is its file's name.
	assignment     *classroom.Assignment
	assignmentFile string
	// ready is the content that was loaded last, which the next game is likely to want.
	ready loadedChoice
	// game is the one in play, or the last one played.
	game    *game
	speaker speaker
	// narrator outlasts a game, so that each tip is given once.
	narrator scene.Narrator
	// study is the latest work that may need play-outs, and studies counts those begun.
	study   *study
	studies int
	// helper plays out games, in a worker that does only that.
	helper *review.Worker
	// simulator plays the workshop's games.
	simulator workshop.Simulator
}

// reply is the answer to a call. It has a result or an error.
type reply struct {
	Result any     `json:"result"`
	Error  string  `json:"error,omitempty"`
	Speech *Speech `json:"speech,omitempty"`
}

// Call runs the call with that name, and returns its reply.
func (e *Engine) Call(name string, argument []byte) []byte {
	result, err := e.call(name, argument)
	r := reply{Result: result}
	if err != nil {
		r = reply{Error: textfile.Clean(err.Error())}
	}
	r.Speech, e.speaker.unsent = e.speaker.unsent, nil
	text, err := json.Marshal(r)
	if err != nil {
		text, _ = json.Marshal(reply{Error: err.Error()})
	}
	return text
}

// call turns a panic into an error, and drops the game that it may have left broken.
func (e *Engine) call(name string, argument []byte) (result any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			e.game = nil
			err = errors.New(lang.Say("internal error: {fault}\nA game in play can be continued from its last answer. Please report this, with what you did", "fault", fault))
		}
	}()
	call, known := handlers()[name]
	if !known {
		return nil, fmt.Errorf("the engine has no call named %q", name)
	}
	return call.run(e, argument)
}

// handler runs one kind of call. The page's types are generated from those of its argument and its result.
type handler struct {
	run              func(e *Engine, argument []byte) (any, error)
	argument, result reflect.Type
}

func handlers() map[string]handler {
	return map[string]handler{
		"welcome":    handle((*Engine).welcome),
		"offer":      handle((*Engine).offer),
		"speak":      handle((*Engine).speak),
		"titles":     handle((*Engine).titles),
		"prepare":    handle((*Engine).prepare),
		"check":      handle((*Engine).check),
		"open":       handle((*Engine).open),
		"start":      handle((*Engine).start),
		"resume":     handle((*Engine).resume),
		"again":      handle((*Engine).again),
		"answer":     handle((*Engine).answer),
		"complete":   handle((*Engine).complete),
		"help":       handle((*Engine).help),
		"refineHint": handle((*Engine).refineHint),
		"review":     handle((*Engine).review),
		"worked":     handle((*Engine).worked),
		"playOut":    handle((*Engine).playOut),
		"retry":      handle((*Engine).retry),
		"boards":     handle((*Engine).boards),
		"holds":      handle((*Engine).holds),
		"asText":     handle((*Engine).asText),
		"family":     handle((*Engine).family),
		"student":    handle((*Engine).student),
		"standing":   handle((*Engine).standing),
		"handIn":     handle((*Engine).handIn),

		"try":       handle((*Engine).try),
		"tried":     handle((*Engine).tried),
		"simulate":  handle((*Engine).simulate),
		"source":    handle((*Engine).source),
		"stock":     stateless(workshop.Stock),
		"import":    stateless(workshop.Import),
		"excerpts":  stateless(workshop.Excerpts),
		"proofread": stateless(workshop.Read),
		"checkAll":  stateless(workshop.Check),
		"set":       stateless(workshop.Set),
		"addLine":   stateless(workshop.AddLine),
		"sum":       stateless(workshop.Sum),
		"pack":      stateless(workshop.Pack),
		"backup":    stateless(workshop.Backup),
		"publish":   stateless(workshop.Publish),
		"assign":    stateless(workshop.Assign),
		"grade":     stateless(workshop.Grade),
	}
}

func handle[In, Out any](method func(*Engine, In) (Out, error)) handler {
	run := func(e *Engine, argument []byte) (any, error) {
		var in In
		if err := json.Unmarshal(argument, &in); err != nil {
			return nil, err
		}
		return method(e, in)
	}
	return handler{run, reflect.TypeFor[In](), reflect.TypeFor[Out]()}
}
