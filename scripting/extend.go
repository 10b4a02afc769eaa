package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
)

// play runs a script's main function with game, params and any arguments.
func (r *Runtime) play(g *core.Game, s *Script, args ...lua.LValue) (results, error) {
	e, err := r.entryOf(s, false)
	if err != nil {
		return results{}, err
	}
	var room [2 + mostArguments]lua.LValue
	return r.invoke(g, s, false, e.run, append(append(room[:0], r.self, e.params), args...)...)
}

// Misfortune implements [core.Scripts].
func (r *Runtime) Misfortune(g *core.Game, id string) error {
	_, err := r.play(g, r.lib.byID[Misfortune][id])
	return err
}

// Puzzle implements [core.Scripts].
func (r *Runtime) Puzzle(g *core.Game, id string) (bool, error) {
	s := r.lib.byID[Puzzle][id]
	got, err := r.play(g, s)
	if !got.done {
		return !g.Over(), err
	}
	// Any true value will do, as string.match gives, but a boss phase's word for failing is surely a slip.
	if word, _ := got.first.(lua.LString); word == lua.LString(core.Lost) || word == lua.LString(core.Fled) {
		return false, s.fault("the puzzle %q returned %s; return true when it is solved and false when it is not", id, describe(got.first))
	}
	return lua.LVAsBool(got.first), nil
}

// BossPhase implements [core.Scripts].
func (r *Runtime) BossPhase(g *core.Game, id string) (core.Outcome, error) {
	s := r.lib.byID[BossPhase][id]
	got, err := r.play(g, s)
	if !got.done {
		return core.Fled, err
	}
	outcome := core.Outcome(lua51.ToString(got.first))
	if outcome != core.Won && outcome != core.Lost && outcome != core.Fled {
		return core.Fled, s.fault(`the boss phase %q returned %s; end every path with return "won", "lost" or "fled"`, id, describe(got.first))
	}
	return outcome, nil
}

// Offered implements [core.Scripts].
func (r *Runtime) Offered(g *core.Game, action *core.Option) (bool, error) {
	s := r.lib.byID[Action][action.ID]
	e, err := r.entryOf(s, true)
	if err != nil {
		return false, err
	}
	if e.when != nil {
		if got, err := r.invoke(g, s, true, e.when, r.self, e.params); !lua.LVAsBool(got.first) {
			return false, err
		}
	}
	if e.odds == nil {
		return true, nil
	}
	e, err = r.entryOf(s, true)
	if err != nil {
		return false, err
	}
	got, err := r.invoke(g, s, true, e.odds, r.self, e.params)
	action.Odds, action.HasOdds = asOdds(got.first)
	return true, err
}

// Argument implements [core.Scripts].
func (r *Runtime) Argument(g *core.Game, action string, chosen []string) (core.Argument, error) {
	s := r.lib.byID[Action][action]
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
		got, err = r.invoke(g, s, true, fn, append([]lua.LValue{r.self, e.params}, earlier...)...)
		if err != nil {
			return arg, nil, err
		}
	}
	list, ok := got.first.(*lua.LTable)
	if !ok {
		return arg, nil, s.fault("the choices of %q are %s; return a list", s.ID, describe(got.first))
	}
	arg.Options, err = readOptions(list, nil)
	if err == nil {
		arg.Solution, err = solutionAmong(arg.Options, got.second)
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

// Act implements [core.Scripts].
func (r *Runtime) Act(g *core.Game, action string, args []string) (bool, error) {
	s := r.lib.byID[Action][action]
	values, err := r.argumentValues(g, s, args)
	if err != nil {
		return false, err
	}
	got, err := r.play(g, s, values...)
	return got.first != lua.LFalse, err
}

// Fire implements [core.Scripts]. One handler's failure does not keep the others from running.
func (r *Runtime) Fire(g *core.Game, o core.Occasion) (allowed bool, failure error) {
	for _, s := range r.lib.handlers[o.Hook] {
		e, err := r.entryOf(s, false)
		if err != nil {
			return true, err
		}
		event := lua.LValue(lua.LNil)
		if e.run.IsG || e.run.Proto.NumParameters > 1 || e.run.Proto.IsVarArg != 0 {
			event = eventTable(r.vm.L, o)
		}
		got, err := r.invoke(g, s, false, e.run, r.self, event, e.params)
		if _, guard := err.(unrepeatable); guard || failure == nil {
			failure = err
		}
		if got.first == lua.LFalse && canForbid(o.Hook) || g.Stopped() != nil {
			return false, failure
		}
	}
	return true, failure
}
