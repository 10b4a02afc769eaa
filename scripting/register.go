package scripting

import (
	"cmp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

const mostEntries = 1000

// instance is one run of a file: its globals and the functions it registered.
type instance struct {
	file    *file
	env     *lua.LTable
	entries []entry
	modules map[*file]lua.LValue
	// requiring is the module that is running, or nil for the file itself.
	requiring *file
	// blamed is true once state that it keeps outside game.data has been reported.
	blamed bool
}

type entry struct {
	script                *Script
	run, when, odds, clue *lua.LFunction
	arguments             []argument
	details               []detail
	params                *lua.LTable
	instance              *instance
	watch                 *lua51.Watch
	// used is whether it has run this turn.
	used bool
	// fixed is its option with the details that never change, once they are known.
	fixed *core.Option
	// varies is true if it has other details too.
	varies bool
}

// defineForLoading defines a global that can be called only while a file is run.
func (r *Runtime) defineForLoading(name string, run func(c call), results int) {
	r.vm.Define(name, r.vm.L.NewFunction(func(l *lua.LState) int {
		c := call{r: r, l: l, name: name}
		if r.loading == nil {
			c.fail("can only be called at the top level of a file, not while the game runs; move it there")
		}
		run(c)
		return results
	}))
}

func (r *Runtime) defineGlobals() {
	for _, kind := range []Kind{Misfortune, Puzzle, BossPhase, Encounter} {
		r.defineForLoading(string(kind), func(c call) { c.register(&Script{Kind: kind, ID: c.id(1)}, entry{run: c.function(2)}) }, 0)
	}
	r.defineForLoading(string(Action), registerAction, 0)
	r.defineForLoading(string(Handler), registerHandler, 0)
	r.defineForLoading(string(FightOption), registerFightOption, 0)
	r.defineForLoading("item", registerItem, 0)
	r.defineForLoading(string(Modifier), registerModifier, 0)
	r.defineForLoading(string(Formula), registerFormula, 0)
	r.defineForLoading(string(Topic), registerTopic, 0)
	r.defineForLoading(string(Secret), registerSecret, 0)
	r.defineForLoading("require", requireModule, 1)
	r.vm.Define("sentence", r.vm.L.NewFunction(r.sentence))
	r.vm.Define("print", r.vm.L.NewFunction(r.print))
}

func globalNames() []string {
	return append(problem.Names(Kinds(), func(k Kind) string { return string(k) }), "item", "require", "sentence", "print")
}

// runFile runs a file in fresh globals.
func (r *Runtime) runFile(f *file) (*instance, error) {
	r.start()
	in := &instance{file: f, env: r.vm.NewEnv(), modules: map[*file]lua.LValue{}}
	outer := r.loading
	r.loading = in
	_, _, err := r.vm.Call(r.vm.Load(f.program, in.env))
	r.loading = outer
	return in, err
}

// instantiate runs a file, and makes its entries ready to be called.
func (r *Runtime) instantiate(f *file) (*instance, error) {
	in, err := r.runFile(f)
	if err != nil {
		return nil, err
	}
	for i := range in.entries {
		e := &in.entries[i]
		params := cmp.Or(r.lib.params(e.script), &rules.Value{Kind: rules.TableValue})
		e.instance, e.params = in, toLua(r.vm.L, params).(*lua.LTable)
		e.watch = r.vm.Watch(e.roots()...)
	}
	return in, nil
}

// roots lists the Lua values that running the entry starts from. Whatever it could change is reachable from them.
func (e *entry) roots() []lua.LValue {
	roots := []lua.LValue{e.params}
	for _, fn := range []*lua.LFunction{e.run, e.when, e.odds, e.clue} {
		if fn != nil {
			roots = append(roots, fn)
		}
	}
	for _, d := range e.details {
		roots = append(roots, d.value)
	}
	for _, a := range e.arguments {
		roots = append(roots, a.choices)
	}
	return roots
}

func (c call) register(s *Script, e entry) {
	in := c.r.loading
	if len(in.entries) == mostEntries {
		c.exceed("is past the limit of %d scripts in one file; split the file", mostEntries)
	}
	s.File, s.Line = c.r.vm.Where()
	s.Mod, s.file, s.slot, e.script = in.file.Mod, in.file, len(in.entries), s
	if main := cmp.Or(e.run, e.odds, e.when); main != nil && !main.IsG {
		s.function = main.Proto
	}
	in.entries = append(in.entries, e)
}

// parameter describes one parameter of the script's main function. It returns nil if there is none at that place.
func (s *Script) parameter(place int) *lua51.Parameter {
	if s.function == nil || place >= int(s.function.NumParameters) {
		return nil
	}
	return &lua51.ParametersOf(s.function)[place]
}

func registerHandler(c call) {
	c.registerListener(&Script{Kind: Handler, Event: c.text(1), hook: rules.Hook(c.known(c.text(1), "event", eventNames()))})
}

func registerTopic(c call) {
	if isText(c.arg(2)) {
		c.register(&Script{Kind: Topic, ID: c.id(1), text: c.text(2)}, entry{})
	} else {
		c.register(&Script{Kind: Topic, ID: c.id(1)}, entry{run: c.function(2)})
	}
}

// print is for debugging. It works like game:say, but does nothing where a script may not speak.
func (r *Runtime) print(l *lua.LState) int {
	parts := make([]string, l.GetTop())
	for i := range parts {
		parts[i] = lua51.ToString(r.vm.Show(l.Get(i + 1)))
		r.vm.Charge(len(parts[i]))
	}
	if r.loading == nil && !r.pure {
		text := strings.Join(parts, " ")
		call{r: r, l: l, name: "print"}.speak(len(text))
		r.game.Say(text)
	}
	return 0
}
