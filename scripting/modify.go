package scripting

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// modifier describes a rules.Modifier to scripts.
type modifier struct {
	name string
	// numbers are the fields that a script can set, and facts are those that it can only read.
	numbers, facts []string
	// shown is true if menus need its result. Its scripts may then only read the game.
	shown bool
	doc   string
}

// modifiers is indexed by rules.Modifier.
func modifiers() []modifier {
	m := func(name, facts, doc string) modifier {
		return modifier{name: name, facts: strings.Fields(facts), doc: doc}
	}
	all := []modifier{
		rules.ModifyTerms:            m("terms", "name rating round", "The terms of an attack, after traits and perks."),
		rules.ModifyFoe:              m("foe", "name rating", "The hits to win, the blows to lose and c, as a fight starts."),
		rules.ModifyHarm:             m("harm", "member cause", "What a move, or game:hurt, takes. cause is \"move\" or the script's own. member is nil for a move on everyone."),
		rules.ModifyCost:             m("cost", "id option", "Each part of an option's cost."),
		rules.ModifyPrice:            m("price", "id selling", "A merchant's price for one, set as the merchant opens. selling is true when the party sells."),
		rules.ModifyMeal:             m("meal", "kg id", "What each member gains from a meal in the cookware id."),
		rules.ModifyHunger:           m("hunger", "member cause", "One member's roll for hunger. cause is step, investigate or fight."),
		rules.ModifyAnger:            m("anger", "cause", "A change in anger. cause is step, move, cost, flight or script."),
		rules.ModifySpoils:           m("spoils", "name rating", "What a win gives."),
		rules.ModifyFind:             m("find", "id", "What a search finds. id is a thing, \"a monster\", or nil for nothing."),
		rules.ModifyMisfortuneChance: m("misfortune_chance", "after", "The chance of a misfortune. after is the action's id, or \"room\"."),
		rules.ModifyMisfortune:       m("misfortune", "id after", "The misfortune drawn. Set id to another's, or to nil for none."),
	}
	for what := range all {
		m := &all[what]
		m.shown = rules.Modifier(what).Shown()
		m.numbers = slices.DeleteFunc(slices.Clone(rules.Modifier(what).Numbers()), func(name string) bool { return slices.Contains(m.facts, name) })
	}
	return all
}

func modifierNames() []string {
	return problem.Names(modifiers(), func(m modifier) string { return m.name })
}

func (m modifier) fields() []string { return slices.Concat(m.numbers, m.facts) }

func (m modifier) settable() []string {
	names := slices.Clone(m.numbers)
	if m.name == "find" || m.name == "misfortune" {
		names = append(names, "id")
	}
	return names
}

func registerModifier(c call) {
	what := rules.Modifier(c.known(c.text(1), "modifier", modifierNames()))
	c.registerListener(&Script{Kind: Modifier, Event: c.text(1), modifies: what, shown: what.Shown()})
}

// change is what a modifier's function is given. It is userdata, so that
// writing to a field with no effect can be refused.
type change struct {
	core.Change
	// fixed is true for the terms that a formula is given.
	fixed bool
}

// changeAt wraps a change for a script. There is one reusable object for each depth of nested scripts.
func (r *Runtime) changeAt(c change) (*lua.LUserData, *change) {
	if r.changeMeta == nil {
		r.modifiers, r.changeMeta = modifiers(), r.vm.L.CreateTable(0, 2)
		r.changeMeta.RawSetString("__index", r.vm.L.NewFunction(r.readChange))
		r.changeMeta.RawSetString("__newindex", r.vm.L.NewFunction(r.writeChange))
	}
	if r.changes[r.depth] == nil {
		r.changes[r.depth] = &lua.LUserData{Value: new(change), Metatable: r.changeMeta}
	}
	held := r.changes[r.depth].Value.(*change)
	*held = c
	return r.changes[r.depth], held
}

func (r *Runtime) changeField(l *lua.LState) (c *change, m *modifier, key string) {
	c, key = l.Get(1).(*lua.LUserData).Value.(*change), lua51.ToString(l.Get(2))
	return c, &r.modifiers[c.What], key
}

func (r *Runtime) readChange(l *lua.LState) int {
	c, m, key := r.changeField(l)
	out := call{r: r, l: l}
	if slices.Contains(c.What.Numbers(), key) {
		number := *c.Number(key)
		if whole := int(number); whole > 0 && float64(whole) == number {
			return out.pushInt(whole)
		}
		return out.push(lua.LNumber(number))
	}
	if !slices.Contains(m.facts, key) {
		l.RaiseError("a change of %s has no %.40q; %s", m.name, key, problem.Hint(key, m.fields()))
	}
	switch key {
	case "id":
		return out.pushText(c.ID)
	case "name":
		foe, _ := r.game.Foe()
		return out.pushText(foe.Name)
	case "rating":
		foe, _ := r.game.Foe()
		return out.pushInt(foe.Rating)
	case "round":
		if foe := r.game.View().Foe(); foe != nil {
			return out.pushInt(foe.Round)
		}
		return out.pushInt(1)
	case "member":
		return out.push(indexValue(r.game.MemberIndex(c.Member)))
	case "selling":
		return out.pushBool(c.Cause == core.Sell)
	}
	return out.pushText(c.Cause)
}

func (r *Runtime) writeChange(l *lua.LState) int {
	c, m, key := r.changeField(l)
	number, numeric := l.Get(3).(lua.LNumber)
	switch isNumber := slices.Contains(m.numbers, key); {
	case c.fixed:
		l.RaiseError("a formula cannot change its terms; do that with modify(\"terms\", ...)")
	case isNumber && numeric && !math.IsNaN(float64(number)):
		*c.Number(key) = max(-rules.MaxCount, min(float64(number), rules.MaxCount))
	case isNumber:
		l.RaiseError("%s must be a number, but is %s", key, describe(l.Get(3)))
	case !slices.Contains(m.settable(), key):
		l.RaiseError("setting %.40q on a change of %s has no effect; %s", key, m.name, problem.Hint(key, m.settable()))
	case l.Get(3) == lua.LNil:
		c.ID = ""
	default:
		known := r.lib.IDs(Misfortune)
		if c.What == rules.ModifyFind {
			known = append(thingIDs(r.game.Content()), core.FoundMonster)
		}
		c.ID = lua51.ToString(l.Get(3))
		call{r: r, l: l, name: "the game"}.known(c.ID, m.name, known)
	}
	return 0
}

// Modify implements [core.Scripts].
func (r *Runtime) Modify(g *core.Game, c core.Change) (_ core.Change, failure error) {
	for _, s := range r.lib.modifiers[c.What][c.Scripts.Start:c.Scripts.End] {
		if !g.InForce(s.Owner) {
			continue
		}
		e, err := r.entryOf(s, s.shown || r.pure)
		if err != nil {
			return c, err
		}
		object, held := r.changeAt(change{Change: c})
		got, err := r.invoke(g, s, s.shown || r.pure, e.run, r.self, object, r.paramsFor(g, e))
		switch {
		case got.done && got.first != lua.LNil:
			err = s.fault("the modifier %q returned %s, which has no effect; set a field of its second parameter instead", s.ID, describe(got.first))
		case got.done:
			c = held.Change
		}
		if _, guard := err.(unrepeatable); guard || failure == nil {
			failure = err
		}
	}
	return c, failure
}
