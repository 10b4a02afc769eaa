// Package env holds many games for a program that searches or learns. The program sends requests, each a line of
// JSON, to start, step, copy, play out and drop them. Nothing is saved, and no score is kept.
package env

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
	"dungeonescape/scripting"
)

const (
	// MostGames is how many games may be live at once.
	MostGames = 10_000
	// mostCells bounds the cells of all the live games' maps, which lowers MostGames where a map is large.
	mostCells = 30_000_000
	// ownGame is the number of the game that a program is playing in a tournament.
	ownGame = 0
)

// Env is a set of numbered games of one content. It is not safe for concurrent use.
type Env struct {
	content  *core.Content
	runtimes *scripting.Pool
	playOuts PlayOuts
	jobs     int

	games map[int]*game
	// last is the number of the newest game, and most is how many may be live.
	last, most int
	// running lists the games that have a goroutine and a runtime, with the one that was used last at the end.
	running []*game
	// ended has the numbers of the latest games that have ended and have not been dropped.
	ended []int
	// own is the game that the program is playing in a tournament, or nil.
	own *core.Game
	// seeds gives a seed to each copy and play-out that is asked for without one.
	seeds *rand.PCG

	screen *screen
	// player is the latest game's, and lends its synonyms to the next.
	player *ui.Player
	// send writes an object into reply, as a line.
	send  func(object any) error
	reply bytes.Buffer
}

// New returns an Env with no games. It runs play-outs on up to jobs goroutines.
func New(content *load.Loaded, playOuts PlayOuts, jobs int) *Env {
	e := &Env{content: content.Content, runtimes: content.Scripts.NewPool(), playOuts: playOuts, jobs: jobs, screen: newScreen(), player: &ui.Player{}}
	e.send = jsonplay.New(nil, &e.reply).Send
	e.Clear()
	return e
}

// Clear drops every game, and starts the numbers again from 1.
func (e *Env) Clear() {
	for number := range e.games {
		e.release(number)
	}
	e.games, e.last, e.most, e.ended, e.own, e.seeds = map[int]*game{}, 0, MostGames, nil, nil, rand.NewPCG(0, 0)
}

// Lend lets the program copy and play out a game that it is playing in a tournament, as game 0.
// Until Clear is called, it cannot start others or learn a seed. Requests must come only while that game waits at a prompt.
func (e *Env) Lend(own *core.Game) { e.own = own }

// Serve answers each line of in with a line on out, until in ends or out fails.
func (e *Env) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	defer e.Clear()
	for lines := ui.NewLines(in); ; {
		line, err := lines.Next()
		if err != nil {
			return nil
		}
		if _, err := out.Write(e.Answer(ctx, line)); err != nil {
			return err
		}
	}
}

// Answer carries out one request. It returns the reply as a line, which is valid until the next call.
// A play-out is given up if ctx ends.
func (e *Env) Answer(ctx context.Context, line string) []byte {
	e.reply.Reset()
	r, err := readRequest(line)
	if err == nil {
		err = e.carryOut(ctx, r)
	}
	if err != nil {
		_ = e.send(map[string]string{"error": textfile.Clean(err.Error())}) // text always encodes
	}
	if r.ID == nil {
		return e.reply.Bytes()
	}
	reply := fmt.Appendf(nil, `{"id":%d`, *r.ID)
	if e.reply.Len() > len("{}\n") {
		reply = append(reply, ',')
	}
	return append(reply, e.reply.Bytes()[1:]...)
}

func (e *Env) carryOut(ctx context.Context, r request) error {
	switch r.Op {
	case "reset":
		return e.reset(r)
	case "step":
		return e.step(r)
	case "copy":
		return e.copy(r)
	case "playout":
		return e.playOut(ctx, r)
	case "drop":
		return e.drop(r)
	}
	return fmt.Errorf("there is no op %.40q; %s", r.Op, problem.Hint(r.Op, []string{"reset", "step", "copy", "playout", "drop"}))
}

func (e *Env) reset(r request) error {
	if e.own != nil {
		return errors.New("a program in a tournament cannot start games; copy its own, which is game 0")
	}
	// A seed that is drawn here is small enough for any language's numbers.
	seed := cmp.Or(r.Seed, new(rand.Uint64N(1e9)))
	return e.add(&game{checkpoint: core.Checkpoint{Seed: *seed}, forecasts: *cmp.Or(r.Forecasts, new(true))})
}

func (e *Env) copy(r request) error {
	from, err := e.checkpointOf(r.Game)
	if err != nil {
		return err
	}
	inherited := r.Game == ownGame || e.games[r.Game].forecasts
	return e.add(&game{checkpoint: from.Redeal(e.seedFor(r)), isCopy: true, forecasts: *cmp.Or(r.Forecasts, &inherited)})
}

// seedFor returns the seed of a copy or a play-out. Without one they still differ from each other, and a run can be repeated.
func (e *Env) seedFor(r request) uint64 {
	if r.Seed != nil {
		return *r.Seed
	}
	return e.seeds.Uint64()
}

// add gives a game a number, and replies with its first prompt.
func (e *Env) add(g *game) error {
	if len(e.games) >= e.most {
		return fmt.Errorf("%d games are live, which is the limit; drop those that you have finished with", len(e.games))
	}
	e.screen.clear()
	if err := e.wake(g); err != nil {
		return err
	}
	e.last++
	e.games[e.last], e.most = g, min(MostGames, mostCells/g.view.Shape().Cells())
	return e.replyWith(e.last, g)
}

func (e *Env) step(r request) error {
	g, err := e.find(r.Game)
	if err != nil {
		return err
	}
	if r.Answer == nil {
		return errors.New(`step needs an answer, as in {"op":"step","game":1,"answer":"attack"}`)
	}
	if err := e.wake(g); err != nil {
		return err
	}
	e.screen.clear()
	g.answer(*r.Answer)
	if refusal := e.screen.refusal; refusal != "" {
		return errors.New(refusal)
	}
	return e.replyWith(r.Game, g)
}

func (e *Env) drop(r request) error {
	if at := slices.Index(e.ended, r.Game); at >= 0 {
		e.ended = slices.Delete(e.ended, at, at+1)
	} else if _, err := e.find(r.Game); err != nil {
		return err
	} else {
		e.release(r.Game)
	}
	return e.send(struct{}{})
}

// release forgets a live game.
func (e *Env) release(number int) {
	e.halt(e.games[number])
	delete(e.games, number)
}

// finish releases a game that has ended. Its number is remembered for a while, so that the program may still drop it.
func (e *Env) finish(number int) {
	e.release(number)
	e.ended = append(e.ended[max(0, len(e.ended)+1-MostGames):], number)
}

// find returns the live game with that number.
func (e *Env) find(number int) (*game, error) {
	switch g := e.games[number]; {
	case g != nil:
		return g, nil
	case number == ownGame && e.own != nil:
		return nil, errors.New("game 0 is the real one, which can only be copied and played out; send its answer as a plain line")
	case number == ownGame:
		return nil, errors.New(`this needs "game", with a number that reset or copy gave`)
	case slices.Contains(e.ended, number):
		return nil, fmt.Errorf("game %d has ended; start another with reset, or use a copy made before the end", number)
	case number > 0 && number <= e.last:
		return nil, fmt.Errorf("game %d has been dropped, or has ended; use a live one", number)
	}
	return nil, fmt.Errorf("there is no game %d; use a number that reset or copy gave", number)
}

func (e *Env) checkpointOf(number int) (core.Checkpoint, error) {
	if number == ownGame && e.own != nil {
		return e.own.Checkpoint()
	}
	g, err := e.find(number)
	if err != nil {
		return core.Checkpoint{}, err
	}
	return g.current()
}
