package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const (
	mostEntries   = 1000
	mostArguments = 4
)

// instance is one run of a file: its globals and the functions it registered.
type instance struct {
	file    *file
	env     *lua.LTable
	entries []entry
	modules map[string]lua.LValue
	watch   *lua51.Watch
	// used is whether it has run this turn, and blamed whether its leak has been reported.
	used, blamed bool
}

type entry struct {
	script          *Script
	run, when, odds *lua.LFunction
	arguments       []argument
	params          *lua.LTable
}

type argument struct {
	prompt, standard string
	choices          lua.LValue // a list, a function that returns one, or nil for free text
}

func (r *Runtime) defineGlobals() {
	define := func(name string, run func(c call), results int) {
		r.vm.Define(name, r.vm.L.NewFunction(func(l *lua.LState) int {
			c := call{r: r, l: l, name: name}
			if r.loading == nil {
				c.fail("can only be called at the top level of a file, not while the game runs; move it there")
			}
			run(c)
			return results
		}))
	}
	for _, kind := range []Kind{Misfortune, Puzzle, BossPhase} {
		define(string(kind), func(c call) { c.register(&Script{Kind: kind, ID: c.id(1)}, entry{run: c.function(2)}) }, 0)
	}
	define(string(Action), registerAction, 0)
	define(string(Handler), registerHandler, 0)
	define("require", requireModule, 1)
	r.vm.Define("print", r.vm.L.NewFunction(r.print))
}

func globalNames() []string {
	return []string{string(Misfortune), string(Puzzle), string(BossPhase), string(Action), string(Handler), "require", "print"}
}

// instantiate runs a file in fresh globals.
func (r *Runtime) instantiate(f *file) (*instance, error) {
	r.start()
	in := &instance{file: f, env: r.vm.NewEnv()}
	outer := r.loading
	r.loading = in
	_, _, err := r.vm.Call(r.vm.Load(f.program, in.env))
	r.loading = outer
	if err != nil {
		return nil, err
	}
	roots := []lua.LValue{in.env}
	for i := range in.entries {
		e := &in.entries[i]
		e.params = r.paramsOf(e.script)
		roots = append(roots, e.params)
		for _, fn := range []*lua.LFunction{e.run, e.when, e.odds} {
			if fn != nil {
				roots = append(roots, fn)
			}
		}
		for _, a := range e.arguments {
			roots = append(roots, a.choices)
		}
	}
	in.watch = r.vm.Watch(roots...)
	return in, nil
}

func (r *Runtime) paramsOf(s *Script) *lua.LTable {
	if params := r.lib.params(s); params != nil {
		return toLua(r.vm.L, params).(*lua.LTable)
	}
	return r.vm.L.CreateTable(0, 0)
}

func (lib *Library) params(s *Script) *core.Value {
	return lib.rules.Tree.Find(s.Kind.Section() + "." + s.ID)
}

func (c call) register(s *Script, e entry) {
	in := c.r.loading
	if len(in.entries) == mostEntries {
		c.fail("is past the limit of %d scripts in one file; split the file", mostEntries)
	}
	s.File, s.Line = c.r.vm.Where()
	s.Mod, s.file, s.slot, e.script = in.file.Mod, in.file, len(in.entries), s
	if !e.run.IsG {
		for _, local := range e.run.Proto.DbgLocals[:e.run.Proto.NumParameters] {
			s.parameters = append(s.parameters, local.Name)
		}
	}
	in.entries = append(in.entries, e)
}

func registerHandler(c call) {
	event := c.text(1)
	c.register(&Script{Kind: Handler, ID: c.id(2), Event: event, hook: c.hook(1)}, entry{run: c.function(3)})
}

func registerAction(c call) {
	id, spec := c.id(1), c.table(2)
	c.onlyKeys(spec, "label", "run", "when", "odds", "aliases", "args", "free", "misfortune", "flees")
	e := entry{run: c.functionField(spec, "run"), when: c.functionField(spec, "when"), odds: c.functionField(spec, "odds")}
	if e.run == nil {
		c.fail("needs a run function: action(%q, { label = \"...\", run = function(game) ... end })", id)
	}
	a := core.ScriptAction{
		ID: id, Label: textfile.Line(c.textField(spec, "label", id)), Conditional: e.when != nil || e.odds != nil,
		Free: c.boolField(spec, "free", false), Quiet: !c.boolField(spec, "misfortune", true), Flees: c.boolField(spec, "flees", false),
	}
	for _, alias := range c.listField(spec, "aliases") {
		a.Aliases = append(a.Aliases, strings.ToLower(textfile.Line(c.asText(alias, "an alias"))))
	}
	for _, name := range append([]string{id}, a.Aliases...) {
		if core.Reserved(name) || name == "" || strings.ContainsAny(name[:1], "/0123456789") {
			c.fail("cannot use the name %q, which menus already give a meaning; choose another", name)
		}
	}
	e.arguments = c.arguments(c.listField(spec, "args"))
	a.Arguments = len(e.arguments)
	c.register(&Script{Kind: Action, ID: id, action: a}, e)
}

func (c call) arguments(specs []lua.LValue) []argument {
	if len(specs) > mostArguments {
		c.fail("has more than %d args; ask for the rest with game:choose", mostArguments)
	}
	var arguments []argument
	for i, value := range specs {
		spec, ok := value.(*lua.LTable)
		if !ok {
			c.fail("needs each of its args as a table: args = { { prompt = \"Which?\", choices = { \"a\", \"b\" } } }")
		}
		c.onlyKeys(spec, "prompt", "choices", "default")
		a := argument{prompt: c.textField(spec, "prompt", "Which?"), standard: textfile.Line(c.textField(spec, "default", "")), choices: spec.RawGetString("choices")}
		switch t := a.choices.Type(); {
		case t == lua.LTNil && i < len(specs)-1:
			c.fail("has an argument without choices, which takes the rest of the line; make it the last")
		case t != lua.LTNil && t != lua.LTTable && t != lua.LTFunction:
			c.fail("needs choices to be a list, or a function that returns one")
		}
		arguments = append(arguments, a)
	}
	return arguments
}

// requireModule runs one of the mod's own modules, once, in the file's globals.
func requireModule(c call) {
	name, in := strings.ToLower(c.text(1)), c.r.loading
	module := c.r.lib.modules[moduleKey{in.file.Mod, name}]
	if module == nil {
		var known []string
		for key := range c.r.lib.modules {
			if key.mod == in.file.Mod {
				known = append(known, key.name)
			}
		}
		slices.Sort(known)
		c.fail("finds no working lib/%s.lua in this mod; %s", name, problem.Hint(name, known))
	}
	result, started := in.modules[name]
	if started && result == nil {
		c.fail("goes round in a circle through lib/%s.lua; move what is shared to a third module", name)
	}
	if !started {
		if in.modules == nil {
			in.modules = map[string]lua.LValue{}
		}
		in.modules[name] = nil
		var err error
		result, _, err = c.r.vm.Call(c.r.vm.Load(module.program, in.env))
		if err != nil {
			c.r.vm.Abort(err)
		}
		in.modules[name] = result
	}
	c.l.Push(result)
}

// print is for finding faults: it speaks wherever a script may, and is silent elsewhere.
func (r *Runtime) print(l *lua.LState) int {
	parts := make([]string, l.GetTop())
	for i := range parts {
		parts[i] = lua51.ToString(l.Get(i + 1))
		r.vm.Charge(len(parts[i]))
	}
	if r.loading == nil && !r.pure {
		call{r: r, l: l, name: "print"}.say(strings.Join(parts, " "))
	}
	return 0
}
