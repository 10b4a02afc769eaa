package env

import (
	"errors"
	"iter"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/ui"
	"dungeonescape/scripting"
)

// mostRunning is how many games keep a goroutine and a Lua runtime, which are large.
// The others are only checkpoints, until they are stepped again.
const mostRunning = 64

var errHalted = errors.New("the game was set aside")

// game is one live game. While it runs, it is a coroutine that is paused at a prompt.
type game struct {
	// checkpoint is where the game stands while it is not running.
	checkpoint core.Checkpoint
	isCopy     bool
	// forecasts is whether its prompts have the chances of winning whole fights.
	forecasts bool
	*run
}

// run is a game in play. It is the display and the player of that game.
type run struct {
	*screen
	*ui.Player
	playing *core.Game
	view    core.View
	runtime *scripting.Runtime

	resume func() (*core.Prompt, bool)
	pause  func(*core.Prompt) bool
	stop   func()
	// prompt is the one that waits, and line is its answer.
	prompt *core.Prompt
	line   string
	// ending or failure is set once there is no prompt.
	ending  *core.Ending
	failure error
}

// wake makes a game run, from its checkpoint if need be. It sets aside the game that has waited longest, if too many run.
func (e *Env) wake(g *game) error {
	if at := slices.Index(e.running, g); at >= 0 {
		e.running = append(slices.Delete(e.running, at, at+1), g)
		return nil
	}
	if len(e.running) == mostRunning {
		oldest := e.running[0]
		checkpoint, err := oldest.current()
		if err != nil {
			return err
		}
		oldest.checkpoint = checkpoint
		e.halt(oldest)
	}
	r := &run{screen: e.screen, runtime: e.runtimes.Get()}
	// A new game's checkpoint has no snapshot, and what comes before its first prompt has not been shown yet.
	var watcher core.Watcher
	if g.checkpoint.Snapshot == nil {
		watcher.Event = e.screen.Event
	}
	playing, err := g.checkpoint.Resume(e.content, core.Setup{Player: r, Scripts: r.runtime}, watcher)
	if err != nil {
		return err
	}
	r.playing, r.view = playing, playing.View()
	r.Player = e.player.Another(r, r.view)
	r.resume, r.stop = iter.Pull(r.play)
	g.run, e.running, e.player = r, append(e.running, g), r.Player
	r.prompt, _ = r.resume()
	if r.failure != nil {
		e.halt(g)
	}
	return r.failure
}

// halt ends a game's coroutine, if it has one, and frees its runtime.
func (e *Env) halt(g *game) {
	if g.run == nil {
		return
	}
	g.stop()
	e.runtimes.Put(g.runtime)
	g.run, e.running = nil, slices.DeleteFunc(e.running, func(other *game) bool { return other == g })
}

// current returns a checkpoint of the game as it stands.
func (g *game) current() (core.Checkpoint, error) {
	if g.run == nil {
		return g.checkpoint, nil
	}
	return g.playing.Checkpoint()
}

func (r *run) play(pause func(*core.Prompt) bool) {
	r.pause = pause
	r.ending, r.failure = r.playing.Play()
}

// answer types a line, and plays on to the next prompt or the end.
func (r *run) answer(line string) {
	r.line = line
	r.prompt, _ = r.resume()
}

// Ask implements core.Player. It takes the suggested names, and refuses to quit.
func (r *run) Ask(p *core.Prompt) (string, error) {
	if p.ID == core.PromptName {
		return "", nil
	}
	for {
		line, err := r.Player.Ask(p)
		if err != ui.ErrQuit {
			return line, err
		}
		r.Error("there is nothing to save, so a game cannot be quit; drop it")
	}
}

// Read implements ui.Display.
func (r *run) Read(p *core.Prompt, _ bool) (string, error) {
	if !r.pause(p) {
		return "", errHalted
	}
	return r.line, nil
}
