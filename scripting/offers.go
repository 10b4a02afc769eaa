package scripting

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/textfile"
)

// This file is what scripts put on the game's own menus: actions, fight options and items.

const mostArguments = 4

// detail is one field of an option, such as its label or its cost. The value may be a function that gives it.
type detail struct {
	key   string
	value lua.LValue
}

type argument struct {
	prompt, standard string
	choices          lua.LValue // a list, a function that returns one, or nil for free text
	deducible        bool
}

var actionKeys = strings.Fields("label run when odds aliases args free misfortune flees of cost worth effect priority opens feeds")

var fightKeys = []string{"hits", "blows", "ends", "suffers"}

func registerAction(c call) {
	c.onlyKeys(c.table(2), actionKeys...)
	c.registerOffer(Action, "")
}

func registerFightOption(c call) {
	c.onlyKeys(c.table(2), slices.DeleteFunc(slices.Concat(actionKeys, fightKeys), func(key string) bool { return key == "opens" })...)
	c.registerOffer(FightOption, "")
}

// registerItem registers the use of an entry of [items]. It is offered while the item is held, and uses one up.
func registerItem(c call) {
	id, spec := c.id(1), c.table(2)
	c.onlyKeys(spec, slices.Concat(actionKeys, fightKeys, []string{"where"})...)
	where := c.textField(spec, "where", "anywhere")
	c.known(where, "place to use an item", []string{"fight", "map", "anywhere"})
	if where != "map" && spec.RawGetString("opens") == lua.LNil {
		c.registerOffer(FightOption, id)
	}
	if where != "fight" {
		c.registerOffer(Action, id)
	}
}

func (c call) registerOffer(kind Kind, item string) {
	id, spec := c.id(1), c.table(2)
	s := &Script{Kind: kind, ID: id, priority: c.priority(spec.RawGetString("priority")), Owner: rules.OwnerOf(c.textField(spec, "of", ""))}
	e := entry{run: c.functionField(spec, "run"), when: c.functionField(spec, "when")}
	a := rules.ScriptAction{
		ID: id, Label: id, Effect: c.textField(spec, "effect", ""), Plain: e.run == nil, InFight: kind == FightOption,
		Free: c.boolField(spec, "free", false), Quiet: !c.boolField(spec, "misfortune", true), Flees: c.boolField(spec, "flees", false),
	}
	if way := c.textField(spec, "opens", ""); way != "" {
		a.Opens, a.Way = true, rules.Way(c.known(way, "way in", wayNames))
	}
	if item != "" {
		s.Owner, s.usesItem = rules.Owner{Section: rules.GroupItems, ID: item}, true
		a.Label = cmp.Or(c.r.lib.rules.Items[item].Name, id)
	}
	for _, key := range []string{"label", "cost", "odds", "worth", "hits", "blows", "ends", "suffers", "feeds"} {
		c.readDetail(&e, &a, detail{key, spec.RawGetString(key)})
	}
	does := func(d detail) bool { return d.key == "hits" || d.key == "ends" || d.key == "odds" || d.key == "feeds" }
	if offering, ok := c.r.lib.rules.Behaviours[c.r.lib.ParamsKey(s)].Offer[id]; ok {
		a.Offering = &offering
	}
	if a.Plain && c.r.lib.belongs(s) && !attacks(&a) && a.Effect == "" && !a.Opens && (kind == Action && spec.RawGetString("feeds") == lua.LNil || !a.Flees && !slices.ContainsFunc(e.details, does)) {
		c.fail("needs a run function: %s(%q, { label = \"...\", run = function(game) ... end })", c.name, id)
	}
	if _, ok := c.r.lib.rules.Effects[a.Effect]; a.Effect != "" && !ok && c.r.lib.belongs(s) {
		c.known(a.Effect, "entry of [effects]", slices.Sorted(maps.Keys(c.r.lib.rules.Effects)))
	}
	for _, alias := range c.listField(spec, "aliases") {
		a.Aliases = append(a.Aliases, strings.ToLower(textfile.Line(c.asText(alias, "an alias"))))
	}
	for _, name := range append([]string{id}, a.Aliases...) {
		if core.Reserved(name) || name == "" || strings.ContainsAny(name[:1], "/0123456789") || a.InFight && (name == "attack" || name == "surrender") {
			c.fail("cannot use the name %q, which menus already give a meaning; choose another", name)
		}
	}
	e.arguments = c.arguments(c.listField(spec, "args"))
	a.Arguments, a.Owner = len(e.arguments), s.Owner
	a.Conditional = a.InFight || a.Offering != nil || e.when != nil || e.details != nil || a.Owner != rules.Owner{} || a.Effect != "" || a.Opens
	s.action = a
	c.register(s, e)
}

// readDetail adds a detail to an entry. A plain value is checked now, and a function's result when a menu calls it.
func (c call) readDetail(e *entry, a *rules.ScriptAction, d detail) {
	switch {
	case d.value == lua.LNil:
		return
	case d.value.Type() == lua.LTFunction:
	case d.key == "label":
		a.Label = textfile.Line(c.asText(d.value, "its label"))
		return
	default:
		if err := setDetail(new(core.Option), d, nil); err != nil {
			c.fail("%v", err)
		}
	}
	e.details = append(e.details, d)
}

func (c call) priority(v lua.LValue) int {
	n, ok := v.(lua.LNumber)
	if v != lua.LNil && (!ok || n != lua.LNumber(int(n))) {
		c.fail("needs its priority to be a whole number, but it is %s", describe(v))
	}
	return int(n)
}

// Act implements [core.Scripts].
func (r *Runtime) Act(g *core.Game, action string, args []string) (bool, error) {
	got, err := r.runOffer(g, r.lib.offers[action], args)
	return got.first != lua.LFalse, err
}

// FightOption implements [core.Scripts].
func (r *Runtime) FightOption(g *core.Game, id string, args []string) (outcome core.Outcome, done bool, err error) {
	s := r.lib.byID[FightOption][id]
	got, err := r.runOffer(g, s, args)
	// An item's one function also serves as an action, which returns a boolean.
	if !got.done || got.first == lua.LNil || got.first.Type() == lua.LTBool && (s.usesItem || got.first == lua.LFalse) {
		return "", !s.usesItem || got.first != lua.LFalse, err
	}
	outcome = core.Outcome(lua51.ToString(got.first))
	if !slices.Contains(outcomes, string(outcome)) {
		return "", false, s.fault(`the fight option %q returned %s; return "won", "lost", "fled", "passed", or nothing to go on`, id, describe(got.first))
	}
	return outcome, true, nil
}

var outcomes = []string{string(core.Won), string(core.Lost), string(core.Fled), string(core.Passed)}

func (r *Runtime) runOffer(g *core.Game, s *Script, args []string) (results, error) {
	values, err := r.argumentValues(g, s, args)
	if err != nil {
		return results{first: lua.LFalse}, err
	}
	return r.play(g, s, values...)
}

// attacks reports whether the rules give a fight option the odds of an attack.
func attacks(a *rules.ScriptAction) bool { return a.InFight && a.Offering != nil && a.Offering.Attack }
