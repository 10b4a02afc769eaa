package scripting

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// deepestNesting bounds scripts that set each other off, such as an enter
// handler that teleports.
const deepestNesting = 16

// Runtime runs a library's scripts for one game at a time. It implements
// [core.Scripts] and [core.Extensions], and is not safe for concurrent use.
type Runtime struct {
	// Ran, if set, hears of each script that is run.
	Ran func(*Script)
	// Leaked, if set, hears of state that a script kept outside game.data.
	Leaked func(error)

	lib  *Library
	vm   *lua51.VM
	self *lua.LUserData // `game`

	// Scripts get fresh files every turn. Running a file is slow next to a
	// call, so an instance is kept for as long as it is provably unchanged.
	// Conditions have their own, since Tab must not reach the game.
	forPlay, forConditions []*instance
	used                   []*entry
	loading                *instance

	game    *core.Game
	script  *Script
	pure    bool
	depth   int
	asked   int
	pauses  int
	said    int
	failure error // of a nested script, which takes the outer ones with it
	data    []openData
	dataAt  map[string]int

	// rulesRead holds what game:rule has found for each file.
	rulesRead map[*file]map[string]*core.Value
	names     [core.MaxParty]lua.LValue
	options   []core.Option

	modifiers  []modifier
	changeMeta *lua.LTable
	changes    [deepestNesting + 1]*lua.LUserData
	// aside answers the player's questions while a script of main waits.
	aside, main *Runtime
}

// NewRuntime makes a runtime, which can be used for any number of games in turn.
func (lib *Library) NewRuntime() *Runtime {
	return &Runtime{
		lib: lib, rulesRead: map[*file]map[string]*core.Value{}, dataAt: map[string]int{},
		forPlay: make([]*instance, len(lib.files)), forConditions: make([]*instance, len(lib.files)),
	}
}

// start waits for the first script, which keeps it out of the time to launch.
func (r *Runtime) start() {
	if r.vm != nil {
		return
	}
	r.vm = lua51.NewVM()
	r.vm.Roll = r.roll
	r.defineGlobals()
	r.self = r.newObject("game", gameMethods(), true)
}

func (r *Runtime) roll(n int) int {
	if r.loading != nil || r.pure {
		r.vm.L.RaiseError("math.random rolls the game's dice, so it cannot be used at the top of a file or in a condition; move it into the script's function")
	}
	return r.game.Dice().Pick(n)
}

// Forget implements [core.Scripts].
func (r *Runtime) Forget() {
	for _, e := range r.used {
		if _, changed := e.watch.Changed(); changed {
			r.forPlay[e.instance.file.index] = nil
		}
		e.used = false
	}
	r.used = r.used[:0]
}

func (r *Runtime) leaked(in *instance, s *Script) bool {
	name, changed := in.entries[s.slot].watch.Changed()
	if changed && r.Leaked != nil && !in.blamed {
		in.blamed = true
		what := "a table that the file made"
		if name != "" {
			what = fmt.Sprintf("%q", name)
		}
		r.Leaked(s.fault("%q changes %s, which is forgotten after each turn; keep it in game.data, or declare it with local inside the function", s.ID, what))
	}
	return changed
}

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
		r.game, r.asked, r.pauses, r.said, r.failure = g, g.Asked(), 0, 0, nil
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
	outer, outerPure := r.script, r.pure
	r.script, r.pure = s, pure
	r.depth++
	first, second, err := r.vm.Call(fn, args...)
	r.depth--
	r.script, r.pure = outer, outerPure

	done := err == nil
	if err == errOver {
		err = nil
	}
	if fault, ok := err.(problem.Problem); ok && r.failure == nil {
		err = r.withChangedRules(s, fault)
	}
	if r.depth == 0 {
		err = r.closeData(s, pure, err)
	}
	// A condition within a condition may have dropped the instance already.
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

// refuelIfAsked starts the limits again after a prompt, since they hold between prompts.
func (r *Runtime) refuelIfAsked() {
	if asked := r.game.Asked(); asked != r.asked {
		r.asked, r.pauses, r.said = asked, 0, 0
		r.vm.Refuel()
	}
}

type unrepeatable struct{ error }

func (e unrepeatable) Unwrap() []error { return []error{e.error, core.ErrUnrepeatable} }
