package scripting

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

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
		c.onlyKeys(spec, "prompt", "choices", "default", "deducible")
		a := argument{prompt: c.textField(spec, "prompt", "Which?"), standard: textfile.Line(c.textField(spec, "default", "")), choices: spec.RawGetString("choices")}
		a.deducible = c.boolField(spec, "deducible", false)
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

// Argument implements [core.Scripts].
func (r *Runtime) Argument(g *core.Game, action string, chosen []string) (core.Argument, error) {
	r = r.idle() // Tab completion calls this too, and must not disturb a script that is running the fight
	s := r.lib.offers[action]
	values, err := r.argumentValues(g, s, chosen)
	if err != nil {
		return core.Argument{}, err
	}
	arg, _, err := r.nextArgument(g, s, values)
	return arg, err
}

// nextArgument also returns the script's own value for each option.
func (r *Runtime) nextArgument(g *core.Game, s *Script, earlier []lua.LValue) (arg core.Argument, values []lua.LValue, err error) {
	e, err := r.entryOf(s, true)
	if err != nil {
		return arg, nil, err
	}
	spec := e.arguments[len(earlier)]
	arg.Text, arg.Default, arg.FreeText = spec.prompt, spec.standard, spec.choices == lua.LNil
	if arg.FreeText {
		return arg, nil, nil
	}
	got := results{first: spec.choices, second: lua.LNil}
	if fn, ok := spec.choices.(*lua.LFunction); ok {
		got, err = r.invoke(g, s, true, fn, append([]lua.LValue{r.self, r.paramsFor(g, e)}, earlier...)...)
		if err != nil {
			return arg, nil, err
		}
	}
	list, ok := got.first.(*lua.LTable)
	if !ok {
		return arg, nil, s.fault("the choices of %q are %s; return a list", s.ID, describe(got.first))
	}
	arg.Options, err = readOptions(g, list, nil)
	if err == nil {
		arg.Solution, err = solutionAmong(arg.Options, got.second)
		arg.Solution = r.fairSolution(g, question{text: arg.Solution, deducible: spec.deducible})
	}
	if i := slices.IndexFunc(arg.Options, costly); i >= 0 {
		err = fmt.Errorf("option %d has a cost, which an argument cannot; ask with game:choose in run instead", i+1)
	}
	if err != nil {
		return arg, nil, s.fault("the choices of %q: %v", s.ID, err)
	}
	for i := range arg.Options {
		values = append(values, optionValue(list.RawGetInt(i+1)))
	}
	return arg, values, nil
}

func (r *Runtime) argumentValues(g *core.Game, s *Script, chosen []string) ([]lua.LValue, error) {
	var values []lua.LValue
	for _, word := range chosen {
		arg, candidates, err := r.nextArgument(g, s, values)
		if err != nil {
			return nil, err
		}
		value := lua.LValue(lua.LString(word))
		if i := slices.IndexFunc(arg.Options, func(o core.Option) bool { return o.ID == word }); i >= 0 {
			value = candidates[i]
		}
		values = append(values, value)
	}
	return values, nil
}
