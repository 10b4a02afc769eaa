// Package browser is the game as the browser page sees it: a set of calls, each of which takes and returns JSON.
// The page runs it as WebAssembly in a worker. web/src/protocol.ts has the same types in TypeScript.
//
// The page and the engine are always built together, so these calls are not a promise to anyone else.
package browser

import (
	"encoding/json"
	"fmt"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/review"
	"dungeonescape/internal/textfile"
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
	game *game
	// tips lists those that have been shown.
	tips []string
	// study is the work that is waiting for play-outs, or nil, and studies counts those begun.
	study   *study
	studies int
	// helper plays out games, in a worker that does only that.
	helper *review.Worker
}

// reply is the answer to a call. It has a result or an error.
type reply struct {
	Result json.RawMessage `json:"result,omitempty"`
	Error  string          `json:"error,omitempty"`
}

// Call runs the call with that name, and returns its reply.
func (e *Engine) Call(name string, argument []byte) []byte {
	var r reply
	err := e.guarded(func() (err error) {
		r.Result, err = e.dispatch(name, argument)
		return err
	})
	if err != nil {
		r = reply{Error: textfile.Clean(err.Error())}
	}
	text, _ := json.Marshal(r) // plain data always marshals
	return text
}

// guarded turns a panic into an error, and drops the game that it may have left broken.
func (e *Engine) guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			e.game = nil
			err = fmt.Errorf("internal error: %v\nA game in play is saved up to its last answer. Please report this, with what you did", fault)
		}
	}()
	return work()
}

func (e *Engine) dispatch(name string, argument []byte) ([]byte, error) {
	switch name {
	case "welcome":
		return call(e.welcome, argument)
	case "check":
		return call(e.check, argument)
	case "open":
		return call(e.open, argument)
	case "start":
		return call(e.start, argument)
	case "resume":
		return call(e.resume, argument)
	case "again":
		return call(e.again, argument)
	case "answer":
		return call(e.answer, argument)
	case "complete":
		return call(e.complete, argument)
	case "help":
		return call(e.help, argument)
	case "refineHint":
		return call(e.refineHint, argument)
	case "review":
		return call(e.review, argument)
	case "worked":
		return call(e.worked, argument)
	case "playOut":
		return call(e.playOut, argument)
	case "retry":
		return call(e.retry, argument)
	case "boards":
		return call(boards, argument)
	case "student":
		return call(e.student, argument)
	case "handIn":
		return call(e.handIn, argument)
	}
	return nil, fmt.Errorf("the engine has no call named %q", name)
}

func call[In, Out any](handle func(In) (Out, error), argument []byte) ([]byte, error) {
	var in In
	if err := json.Unmarshal(argument, &in); err != nil {
		return nil, err
	}
	out, err := handle(in)
	if err != nil {
		return nil, err
	}
	return json.Marshal(out)
}
