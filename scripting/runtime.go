package scripting

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// deepestNesting bounds scripts that set each other off, such as an enter
// handler that teleports.
const deepestNesting = 16

// Runtime runs a library's scripts for one game at a time. It implements
// [core.Scripts], and is not safe for concurrent use.
type Runtime struct {
	// Ran, if set, hears of each script that is run.
	Ran func(*Script)
	// Leaked, if set, hears of state that a script kept outside game.data.
	Leaked func(Leak)
	// Hidden, if set, hears of the errors that a game goes on without reporting: that of a function that never ends when
	// the player asks a question, and that of something which the sandbox leaves out, when a pcall has caught it.
	Hidden func(error)
	// KeepsState stops files from being run afresh each turn. It is for finding out whether their state matters to a game.
	KeepsState bool
	// SkipsRunaways makes a function that has once been stopped by a limit, in any runtime, fail at once. It is for
	// games that are thrown away. One that may be replayed must run the function again.
	SkipsRunaways bool

	lib  *Library
	vm   *lua51.VM
	self *lua.LUserData // `game`

	// Each turn, scripts must behave as if their files had just been run. Running a file is
	// slow, so an instance of it is reused for as long as nothing in it has changed.
	// Conditions have separate instances, because pressing Tab runs them and must not affect play.
	forPlay, forConditions []*instance
	used                   []*entry
	loading                *instance

	game   *core.Game
	script *Script
	// wrapper is set while the running script is one that replaces another.
	wrapper *wrapper
	// pure is true while the running script may only read the game.
	pure    bool
	depth   int
	asked   int
	pauses  int
	said    int
	failure error // a nested script's error, which also fails the scripts that started it
	data    []openData
	dataAt  map[string]int

	// stopped has the modifiers and formulas that have run away since the prompt numbered stoppedAt. A merchant calls one for every price.
	stopped   map[*lua.FunctionProto]bool
	stoppedAt int
	// drawing is true while a secret's own function runs. It may roll dice, and change nothing else.
	drawing bool
	// question is what the waiting script has asked the player.
	question question
	// remembers is true if the running script may hold something that was drawn before a redeal:
	// it has read game.data, or it was already waiting when the game was redealt.
	remembers bool
	holding   holding

	// rulesRead holds what game:rule has found for each file.
	rulesRead map[*file]map[string]*rules.Value
	// enabledIn and described hold the results of game:entries and game:describe, by the part of the rules that they are of.
	enabledIn map[selection][]lua.LValue
	described map[*rules.Value]lua.LValue
	names     [rules.MaxParty]lua.LValue
	options   []core.Option

	changeMeta *lua.LTable
	changes    [deepestNesting + 1]*lua.LUserData
	// aside is a second runtime, which answers the player's questions while a script waits in this one.
	// In that second runtime, main points back to the first.
	aside, main *Runtime
	// understudy runs handlers ahead of time, in copies of the game.
	understudy *Runtime
}

// NewRuntime makes a runtime, which can be used for any number of games in turn.
func (lib *Library) NewRuntime() *Runtime {
	return &Runtime{
		lib: lib, rulesRead: map[*file]map[string]*rules.Value{}, dataAt: map[string]int{}, stopped: map[*lua.FunctionProto]bool{},
		enabledIn: map[selection][]lua.LValue{}, described: map[*rules.Value]lua.LValue{},
		forPlay: make([]*instance, len(lib.files)), forConditions: make([]*instance, len(lib.files)),
	}
}

// start makes the Lua state. That is put off until the first script runs, so that launching is quicker.
func (r *Runtime) start() {
	if r.vm != nil {
		return
	}
	r.vm = lua51.NewVM()
	r.vm.Roll, r.vm.Hidden = r.roll, r.noteHidden
	r.defineGlobals()
	r.self = r.newObject("game", gameMethods(), true)
}

func (r *Runtime) roll(n int) int {
	if r.loading != nil || r.pure {
		r.vm.L.RaiseError("math.random rolls the game's dice, so it cannot be used at the top of a file or in a condition; move it into the script's function")
	}
	r.noteRoll()
	return r.game.Dice().Pick(n)
}

// Forget implements [core.Scripts].
func (r *Runtime) Forget() {
	for _, e := range r.used {
		if _, changed := e.watch.Changed(); changed && !r.KeepsState {
			r.forPlay[e.instance.file.index] = nil
		}
		e.used = false
	}
	r.used = r.used[:0]
	clear(r.stopped)
}

// entryOf returns a script's functions, running its file first if there is no instance of it.
func (r *Runtime) entryOf(s *Script, pure bool) (*entry, error) {
	pool := r.forPlay
	if pure {
		pool = r.forConditions
	}
	in := pool[s.file.index]
	if in == nil {
		var err error
		in, err = r.instantiate(s.file)
		if err != nil {
			return nil, err
		}
		pool[s.file.index] = in
	}
	e := &in.entries[s.slot]
	if !pure && !e.used {
		e.used, r.used = true, append(r.used, e)
	}
	return e, nil
}

// results are what a script's function returned. Done is false if it was cut short.
type results struct {
	first, second lua.LValue
	done          bool
}

// invoke calls one of a script's functions.
func (r *Runtime) invoke(g *core.Game, s *Script, pure bool, fn *lua.LFunction, args ...lua.LValue) (results, error) {
	none := results{first: lua.LNil, second: lua.LNil}
	if r.depth == 0 {
		r.game, r.asked, r.pauses, r.said, r.failure, r.remembers = g, g.Asked(), 0, 0, nil, false
		r.holding = holding{r.holding.rolled[:0], r.holding.readData[:0]}
	}
	r.refuelIfAsked()
	if r.failure != nil {
		return none, nil
	}
	if r.depth == deepestNesting {
		r.failure = s.fault("%q is set off by scripts more than %d deep; check that it does not set itself off", s.ID, deepestNesting)
		return none, nil
	}
	if r.Ran != nil && (!pure || s.Kind == Modifier || s.Kind == Topic || s.Kind == Formula) {
		r.Ran(s)
	}
	// A nested script may be given another game: the copy that core makes for a forecast.
	outer, outerPure, outerGame, outerWrapper := r.script, r.pure, r.game, r.wrapper
	r.script, r.pure, r.game, r.wrapper = s, pure, g, r.wrapperOf(s, pure, fn, args)
	r.depth++
	first, second, err := r.callUnlessRunaway(fn, args)
	r.depth--
	r.script, r.pure, r.game, r.wrapper = outer, outerPure, outerGame, outerWrapper

	done := err == nil
	if err == errOver {
		err = nil
	}
	if fault, ok := err.(problem.Problem); ok && r.failure == nil {
		err = r.withChangedRules(s, r.lib.explained(fault))
	}
	if r.depth == 0 {
		err = r.closeData(s, pure, err)
	}
	// The instance is nil if a nested condition has already found a leak in it.
	if in := r.forConditions[s.file.index]; pure && in != nil && r.leaked(in, s) {
		r.forConditions[s.file.index] = nil
	} else if !pure && r.Leaked != nil {
		r.leaked(r.forPlay[s.file.index], s)
	}
	switch {
	case err == nil && done:
		return results{first, second, true}, nil
	case err == nil:
		return none, nil
	case errors.Is(err, lua51.ErrGuard):
		return none, unrepeatable{err}
	case r.depth > 0:
		r.failure = err
		return none, nil
	}
	return none, err
}

// callUnlessRunaway calls a function, but does not wait again for one that never ends if nothing depends on it.
func (r *Runtime) callUnlessRunaway(fn *lua.LFunction, args []lua.LValue) (first, second lua.LValue, err error) {
	skips := r.SkipsRunaways || r.game.IsForQuestion()
	if len(r.stopped) > 0 && r.stoppedAt != r.game.Asked() {
		clear(r.stopped)
	}
	if earlier, ranAway := r.lib.runaways.Load(fn.Proto); ranAway && (skips || r.stopped[fn.Proto]) {
		first, second, err = lua.LNil, lua.LNil, earlier.(error)
	} else {
		first, second, err = r.vm.Call(fn, args...)
		if err == nil || fn.IsG || !r.vm.RanAway() && !errors.Is(err, lua51.ErrGuard) {
			return first, second, err
		}
		r.lib.runaways.Store(fn.Proto, err)
		if !skips && r.game.Revision() > 2 && (r.script.Kind == Modifier || r.script.Kind == Formula) {
			r.stopped[fn.Proto], r.stoppedAt = true, r.game.Asked()
		}
	}
	if skips && r.Hidden != nil {
		r.Hidden(err)
	}
	return first, second, err
}

// refuelIfAsked resets the limits after each prompt, since they apply to the work between two prompts.
func (r *Runtime) refuelIfAsked() {
	if asked := r.game.Asked(); asked != r.asked {
		r.asked, r.pauses, r.said = asked, 0, 0
		r.vm.Refuel()
	}
}

type unrepeatable struct{ error }

func (e unrepeatable) Unwrap() []error { return []error{e.error, core.ErrUnrepeatable} }
