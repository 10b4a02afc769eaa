package scripting

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// modifier describes a rules.Modifier to scripts. Its facts are the fields that are not numbers to change.
type modifier struct {
	name  string
	facts []string
	doc   string
}

// modifiers is indexed by rules.Modifier.
var modifiers = []modifier{
	rules.ModifyTerms:            {"terms", []string{"name", "rating", "round"}, "The terms of an attack, after traits and perks."},
	rules.ModifyFoe:              {"foe", []string{"name", "rating"}, "The hits to win, the blows to lose and c, as a fight starts."},
	rules.ModifyHarm:             {"harm", []string{"member", "cause"}, "What a move, or game:hurt, takes. cause is \"move\" or the script's own. member is nil for a move on everyone."},
	rules.ModifyCost:             {"cost", []string{"id", "option"}, "Each part of an option's cost."},
	rules.ModifyPrice:            {"price", []string{"id", "selling"}, "A merchant's price for one, set as the merchant opens. selling is true when the party sells."},
	rules.ModifyMeal:             {"meal", []string{"kg", "id"}, "What each member gains from a meal in the cookware id."},
	rules.ModifyHunger:           {"hunger", []string{"member", "cause"}, "One member's roll for hunger. cause is step, investigate or fight."},
	rules.ModifyAnger:            {"anger", []string{"cause"}, "A change in anger. cause is step, move, cost, flight or script."},
	rules.ModifySpoils:           {"spoils", []string{"name", "rating"}, "What a win gives."},
	rules.ModifyFind:             {"find", []string{"id"}, "What a search finds. id is a thing, \"a monster\", or nil for nothing."},
	rules.ModifyMisfortuneChance: {"misfortune_chance", []string{"after"}, "The chance of a misfortune. after is the action's id, or \"room\"."},
	rules.ModifyMisfortune:       {"misfortune", []string{"id", "after"}, "The misfortune drawn. Set id to another's, or to nil for none."},
}

func modifierNames() []string {
	return problem.Names(modifiers, func(m modifier) string { return m.name })
}

// setsNumber reports whether a field of a change is a number that a script can set.
func setsNumber(what rules.Modifier, field string) bool {
	return slices.Contains(what.Numbers(), field) && !slices.Contains(modifiers[what].facts, field)
}

func readable(what rules.Modifier) []string {
	return slices.Concat(what.Numbers(), modifiers[what].facts)
}

func settable(what rules.Modifier) []string {
	names := slices.DeleteFunc(slices.Clone(what.Numbers()), func(field string) bool { return !setsNumber(what, field) })
	if what == rules.ModifyFind || what == rules.ModifyMisfortune {
		names = append(names, "id")
	}
	return names
}

func registerModifier(c call) {
	what := rules.Modifier(c.known(c.text(1), "modifier", modifierNames()))
	c.registerListener(&Script{Kind: Modifier, Event: c.text(1), modifies: what})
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
		r.changeMeta = r.vm.L.CreateTable(0, 2)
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

func changeField(l *lua.LState) (c *change, m *modifier, key string) {
	c = l.Get(1).(*lua.LUserData).Value.(*change)
	return c, &modifiers[c.What], lua51.ToString(l.Get(2))
}

func (r *Runtime) readChange(l *lua.LState) int {
	c, m, key := changeField(l)
	out := call{r: r, l: l}
	if slices.Contains(c.What.Numbers(), key) {
		number := *c.Number(key)
		if whole := int(number); whole > 0 && float64(whole) == number {
			return out.pushInt(whole)
		}
		return out.push(lua.LNumber(number))
	}
	if !slices.Contains(m.facts, key) {
		l.RaiseError("a change of %s has no %.40q; %s", m.name, key, problem.Hint(key, readable(c.What)))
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
	c, m, key := changeField(l)
	number, numeric := l.Get(3).(lua.LNumber)
	switch isNumber := setsNumber(c.What, key); {
	case c.fixed:
		l.RaiseError("a formula cannot change its terms; do that with modify(\"terms\", ...)")
	case isNumber && numeric && !math.IsNaN(float64(number)):
		*c.Number(key) = max(-rules.MaxCount, min(float64(number), rules.MaxCount))
	case isNumber:
		l.RaiseError("%s must be a number, but is %s", key, describe(l.Get(3)))
	case !slices.Contains(settable(c.What), key):
		l.RaiseError("setting %.40q on a change of %s has no effect; %s", key, m.name, problem.Hint(key, settable(c.What)))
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
	pure := c.What.Shown() || r.pure // menus show the result of some modifiers
	for _, s := range r.lib.modifiers[c.What][c.Scripts.Start:c.Scripts.End] {
		if !g.InForce(s.Owner) {
			continue
		}
		e, err := r.entryOf(s, pure)
		if err != nil {
			return c, err
		}
		object, held := r.changeAt(change{Change: c})
		got, err := r.invoke(g, s, pure, e.run, r.self, object, r.paramsFor(g, e))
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
