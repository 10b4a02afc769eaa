package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
)

// play runs a script's main function with game, params and any arguments. It does nothing if s is nil, which happens only
// when dungeon check tries out content that lacks a script.
func (r *Runtime) play(g *core.Game, s *Script, args ...lua.LValue) (results, error) {
	if s == nil {
		return results{}, nil
	}
	e, err := r.entryOf(s, false)
	if err != nil {
		return results{}, err
	}
	var room [2 + mostArguments]lua.LValue
	return r.invoke(g, s, false, e.run, append(append(room[:0], r.self, r.paramsFor(g, e)), args...)...)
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
	if got.first == lua.LString(core.Fled) && r.lib.rules.Doors != nil && r.lib.rules.Puzzles[id].At != rules.SpaceNPC {
		g.LeavePuzzle()
		return false, nil
	}
	// Any true value counts as solved, such as the result of string.match. But "lost" or "fled" is surely a mistake.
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
	if !slices.Contains(outcomes, string(outcome)) {
		return core.Fled, s.fault(`the boss phase %q returned %s; end every path with return "won", "lost" or "fled"`, id, describe(got.first))
	}
	return outcome, nil
}

// Fire implements [core.Scripts]. One handler's failure does not keep the others from running.
func (r *Runtime) Fire(g *core.Game, o core.Occasion) (allowed bool, failure error) {
	for _, s := range r.lib.handlers[o.Hook] {
		ownEnd := o.Hook == rules.OnEffectEnd && s.Owner == rules.Owner{Section: "effects", ID: o.ID}
		if s.marks != nil && !s.passesMark(g.Anger, o.Count) || !ownEnd && !g.InForce(s.Owner) {
			continue
		}
		e, err := r.entryOf(s, false)
		if err != nil {
			return true, err
		}
		event := lua.LValue(lua.LNil)
		if e.run.IsG || e.run.Proto.NumParameters > 1 || e.run.Proto.IsVarArg != 0 || s.Replaces != nil {
			event = eventTable(r.vm.L, g, o)
		}
		got, err := r.invoke(g, s, false, e.run, r.self, event, r.paramsFor(g, e))
		if _, guard := err.(unrepeatable); guard || failure == nil {
			failure = err
		}
		if got.first == lua.LFalse && canForbid(o.Hook) || g.Stopped() != nil {
			return false, failure
		}
	}
	return true, failure
}

// Encounter implements [core.Scripts].
func (r *Runtime) Encounter(g *core.Game, id string) error {
	s := r.lib.byID[Encounter][cmp.Or(r.lib.rules.Encounters[id].Script, id)]
	if s == nil {
		return nil // its script belongs to something that is switched off
	}
	e, err := r.entryOf(s, false)
	if err != nil {
		return err
	}
	params := lua.LValue(e.params)
	if s.ID != id {
		params = toLua(r.vm.L, r.lib.Entry("encounters."+id))
	}
	_, err = r.invoke(g, s, false, e.run, r.self, params)
	return err
}

// Topic implements [core.Scripts].
func (r *Runtime) Topic(g *core.Game, id string) (string, error) {
	s := r.lib.byID[Topic][id]
	e, err := r.entryOf(s, true)
	if err != nil || e.run == nil {
		return s.text, err
	}
	got, err := r.invoke(g, s, true, e.run, r.self, e.params)
	if !got.done {
		return "", err
	}
	if text := lua51.ToString(got.first); isText(got.first) && len(text) <= longestText {
		return text, nil
	}
	return "", s.fault("the topic %q returned %s; return its text, of at most %d bytes", id, describe(got.first), longestText)
}

// Abandoned implements [core.Scripts].
func (r *Runtime) Abandoned() bool { return r.depth > 0 && r.failure != nil }

// Aside implements [core.Scripts].
func (r *Runtime) Aside() core.Scripts { return r.idle() }

// Understudy implements [core.Scripts].
func (r *Runtime) Understudy() core.Scripts {
	if r.understudy == nil {
		r.understudy = r.lib.NewRuntime()
		r.understudy.SkipsRunaways, r.understudy.Hidden = true, r.Hidden
	}
	r.understudy.Forget()
	return r.understudy
}

// idle returns a runtime in which no script is waiting.
func (r *Runtime) idle() *Runtime {
	if r.depth == 0 {
		return r
	}
	if r.aside == nil {
		r.aside = r.lib.NewRuntime()
		r.aside.main, r.aside.SkipsRunaways, r.aside.Hidden = r, r.SkipsRunaways, r.Hidden
	}
	return r.aside
}
