package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
)

// Describe implements [core.Scripts].
func (r *Runtime) Describe(g *core.Game, a *rules.ScriptAction, o *core.Option) (bool, error) {
	scripts := r.lib.offers
	if a.InFight {
		scripts = r.lib.fightOptions
	}
	s := scripts[a.ID]
	e, err := r.entryOf(s, true)
	if err != nil {
		return false, err
	}
	if e.when != nil {
		if got, err := r.invoke(g, s, true, e.when, r.self, r.paramsFor(g, e)); !lua.LVAsBool(got.first) {
			return false, err
		}
	}
	if r.Ran != nil && a.Plain {
		r.Ran(s) // it has no run function, so being offered counts as having run
	}
	// The details that do not depend on the game are worked out only once.
	if e.fixed == nil {
		fixed := *o
		fixed.Hits, fixed.Blows = unset, unset
		if ok, err := r.setDetails(g, s, &fixed, true); !ok {
			return false, err
		}
		e.fixed, e.varies = &fixed, slices.ContainsFunc(e.details, func(d detail) bool { return !d.isFixed(s) })
	}
	*o = *e.fixed
	if e.varies {
		if ok, err := r.setDetails(g, s, o, false); !ok {
			return false, err
		}
	}
	r.fillDefaults(g, s, o)
	return true, nil
}

// setDetails fills in an option's details: those that never change if fixed is true, and the others if it is false.
func (r *Runtime) setDetails(g *core.Game, s *Script, o *core.Option, fixed bool) (bool, error) {
	for i := 0; ; i++ {
		// The entry is looked up each time, because a function that changes its file's state causes the file to be run again.
		e, err := r.entryOf(s, true)
		if err != nil || i == len(e.details) {
			return err == nil, err
		}
		d := e.details[i]
		if fixed != d.isFixed(s) {
			continue
		}
		if fn, isFunction := d.value.(*lua.LFunction); isFunction {
			got, err := r.invoke(g, s, true, fn, r.self, r.paramsFor(g, e))
			if !got.done {
				return false, err
			}
			d.value = got.first
		}
		// If an action's odds function returns no number, the action shows no odds.
		lenient := d.key == "odds" && (s.Kind == Action || d.value == lua.LFalse)
		if err := setDetail(o, d, g.Content()); err != nil && !lenient {
			return false, s.fault("%q %v", s.ID, err)
		}
	}
}

// isFixed reports whether a script's detail is the same at every menu. A monster's script gets other params for each foe.
func (d detail) isFixed(s *Script) bool {
	fn, isFunction := d.value.(*lua.LFunction)
	return !isFunction || ignoresGame(fn) && s.Owner.Section != "monsters"
}

// ignoresGame is true of a function that never uses its first parameter, and so depends only on its params.
func ignoresGame(fn *lua.LFunction) bool {
	return !fn.IsG && fn.Proto.NumParameters > 0 && !lua51.ParametersOf(fn.Proto)[0].Used
}

// unset marks a count that a spec leaves to its default.
const unset = -1

func (r *Runtime) fillDefaults(g *core.Game, s *Script, o *core.Option) {
	if s.usesItem && o.Cost == nil {
		o.Cost = core.Cost{{ID: s.Owner.ID, Count: 1}}
	}
	if o.Flees && s.action.InFight {
		o.Ends = cmp.Or(o.Ends, core.Fled)
	}
	o.Undescribed = o.Worth+o.Feeds == 0 && o.Hits == unset && o.Ends == "" && s.action.Effect == "" && !s.action.Plain && !o.Opens
	gamble := 0
	if s.action.InFight && o.HasOdds || attacks(&s.action) {
		gamble = 1
	}
	if o.Hits == unset {
		o.Hits = 0
		if o.Ends == "" {
			o.Hits = gamble
		}
	}
	if o.Blows == unset {
		o.Blows = gamble
		if foe := g.View().Foe(); foe != nil {
			o.Blows *= max(1, foe.Intent.Blows)
		}
	}
}
