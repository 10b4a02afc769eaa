package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/lua51"
)

// A script that replaces another can still run it, with game:replaced().

const replacedMethod = "replaced"

func wrapMethods() []method {
	return []method{
		{replacedMethod, "", "any", reads,
			"Runs the script that this one replaces, with the same arguments, and returns its result. In a spec, it runs the function of the same name.", runReplaced},
	}
}

// wrapper is a running function of a script that replaces another.
type wrapper struct {
	entry    *entry
	function *lua.LFunction
	args     []lua.LValue
}

// wrapperOf records a call, if the script has another that it could pass the call on to.
func (r *Runtime) wrapperOf(s *Script, pure bool, fn *lua.LFunction, args []lua.LValue) *wrapper {
	if s.Replaces == nil {
		return nil
	}
	e, _ := r.entryOf(s, pure) // it cannot fail, since fn came from this entry
	return &wrapper{e, fn, slices.Clone(args)}
}

// counterpart returns what another entry has in the place of the wrapper's function, or nil.
func (w *wrapper) counterpart(other *entry) lua.LValue {
	for _, pair := range [][2]*lua.LFunction{{w.entry.run, other.run}, {w.entry.when, other.when}, {w.entry.odds, other.odds}, {w.entry.clue, other.clue}} {
		if pair[0] == w.function && pair[1] != nil {
			return pair[1]
		}
	}
	for _, own := range w.entry.details {
		if i := slices.IndexFunc(other.details, func(d detail) bool { return d.key == own.key }); i >= 0 && own.value == w.function {
			return other.details[i].value
		}
		if own.key == "label" && own.value == w.function {
			return lua.LString(other.script.action.Label)
		}
	}
	for i, own := range w.entry.arguments[:min(len(w.entry.arguments), len(other.arguments))] {
		if own.choices == w.function {
			return other.arguments[i].choices
		}
	}
	switch {
	case w.entry.when == w.function:
		return lua.LTrue
	case other.script.Kind == Topic:
		return lua.LString(other.script.text)
	}
	return lua.LNil
}

func runReplaced(c call) int {
	r, w := c.r, c.r.wrapper
	if w == nil {
		c.fail("finds no script that %q replaces; give this one the id of an earlier script, and list that script's mod under requires", r.script.ID)
	}
	replaced := r.script.Replaces
	e, err := r.entryOf(replaced, r.pure)
	c.abortOn(err)
	fn, isFunction := w.counterpart(e).(*lua.LFunction)
	if !isFunction && w.function == w.entry.run && replaced.action.Plain {
		c.fail("finds no run function at %s:%d, where the fields say what happens; copy those fields instead", replaced.File, replaced.Line)
	}
	if !isFunction {
		return c.push(w.counterpart(e))
	}
	args := slices.Clone(w.args)
	if i := slices.Index(args, lua.LValue(w.entry.params)); i >= 0 && r.lib.ParamsKey(replaced) != r.lib.ParamsKey(r.script) {
		args[i] = e.params
	}
	got, err := r.invoke(c.g, replaced, r.pure, fn, args...)
	c.abortOn(err)
	if !got.done && r.failure == nil {
		r.vm.Abort(errOver)
	}
	r.refuelIfAsked()
	return c.push(got.first, got.second)
}

// Wraps reports whether a script replaces another and goes on to run it.
func (s *Script) Wraps() bool {
	if s.Replaces == nil {
		return false
	}
	if s.function != nil && calls(s.function, replacedMethod) {
		return true
	}
	// A spec has several functions, so its whole file is searched.
	isCall := func(w lua51.Word) bool { return w.IsMethod && w.Text == replacedMethod }
	return (s.Kind == Action || s.Kind == FightOption) && slices.ContainsFunc(lua51.Words(s.file.Text), isCall)
}

// calls reports whether a function, or one inside it, names a method.
func calls(function *lua.FunctionProto, method string) bool {
	return slices.Contains(function.Constants, lua.LValue(lua.LString(method))) ||
		slices.ContainsFunc(function.FunctionPrototypes, func(inner *lua.FunctionProto) bool { return calls(inner, method) })
}

// Riddler returns a puzzle that asks one of the game's riddles, or nil.
func (lib *Library) Riddler() *Script {
	for _, s := range lib.scripts {
		if s.Kind == Puzzle && s.function != nil && calls(s.function, "riddle") {
			return s
		}
	}
	return nil
}
