package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// effect says what a method may do to the game, and so where a script may call it.
type effect uint8

const (
	reads   effect = iota // allowed in conditions
	rolls                 // rolls dice, and changes nothing else
	changes               // changes the game
	prompts               // may wait for the player
)

// method is one function of the API. The same entry makes the function, its
// LuaLS annotation and its line in the reference.
type method struct {
	name string
	// params is "name: type, name?: type", and returns is "type, type".
	params, returns string
	effect          effect
	doc             string
	run             func(c call) int
}

type topic struct {
	title   string
	methods []method
}

func gameTopics() []topic {
	return []topic{
		{"Talking", talkMethods()},
		{"Dice", diceMethods()},
		{"Secrets", secretMethods()},
		{"Things", thingMethods()},
		{"Rules", ruleMethods()},
		{"The party", partyMethods()},
		{"Callings and effects", perkMethods()},
		{"Fights", fightMethods()},
		{"Rounds of a fight", roundMethods()},
		{"Rooms, strangers and merchants", roomMethods()},
		{"The map", mapMethods()},
		{"Things on the map", pileMethods()},
		{"Progress and endings", progressMethods()},
		{"Wrapping a script", wrapMethods()},
	}
}

func gameMethods() []method {
	methods := make([]method, 0, 128)
	for _, t := range gameTopics() {
		methods = append(methods, t.methods...)
	}
	return methods
}

func methodNames(methods []method) []string {
	return problem.Names(methods, func(m method) string { return m.name })
}

// newObject makes the value that scripts call methods on. It is userdata, so
// scripts cannot leave anything on it.
func (r *Runtime) newObject(name string, methods []method, hasData bool) *lua.LUserData {
	l := r.vm.L
	object, index := l.NewUserData(), l.CreateTable(0, len(methods))
	for i := range methods {
		m, fullName := &methods[i], name+":"+methods[i].name
		index.RawSetString(m.name, l.NewFunction(func(l *lua.LState) int {
			c := call{r: r, l: l, g: r.game, name: fullName, skip: 1}
			if l.Get(1) != lua.LValue(object) {
				c.fail("is called with a colon; write %s(...), not %s.%s(...)", fullName, name, m.name)
			}
			return c.dispatch(m)
		}))
	}
	isData := func(l *lua.LState) bool { return hasData && l.Get(2) == lua.LValue(lua.LString("data")) }
	missing := l.CreateTable(0, 1)
	missing.RawSetString("__index", l.NewFunction(func(l *lua.LState) int {
		if key := lua51.ToString(l.Get(2)); !isData(l) {
			l.RaiseError("%s has no %.40q; %s", name, key, problem.Hint(key, append(methodNames(methods), "data")))
		}
		l.Push(r.openData("").table)
		return 1
	}))
	index.Metatable = missing
	meta := l.CreateTable(0, 2)
	meta.RawSetString("__index", index)
	meta.RawSetString("__newindex", l.NewFunction(func(l *lua.LState) int {
		table, ok := l.Get(3).(*lua.LTable)
		if key := lua51.ToString(l.Get(2)); !isData(l) {
			l.RaiseError("%s.%.40s cannot be set; keep it in game.data.%.40s, or change the game through its methods", name, key, key)
		} else if !ok {
			l.RaiseError("game.data must stay a table; set one of its fields")
		}
		r.openData("").table = table
		return 0
	}))
	object.Metatable = meta
	return object
}

func (c call) dispatch(m *method) int {
	r := c.r
	r.vm.Charge(callCost)
	if m.effect != reads && r.pure {
		c.fail("changes the game or rolls dice, which a function that a menu calls may not do; move it into run, or into a handler")
	}
	if m.effect > rolls && r.drawing {
		c.fail("changes the game, which a secret's draw or clue may not do; move it into the script that uses the secret")
	}
	var dice uint32
	mayDraw := (m.effect == rolls || m.effect == changes) && m.returns != ""
	if mayDraw {
		dice = c.g.Dice().Mark()
	}
	results := m.run(c)
	if mayDraw && c.g.Dice().Mark() != dice {
		r.noteRoll()
	}
	c.abortOn(r.failure)
	if m.effect == reads {
		return results
	}
	if c.g.Stopped() != nil || m.effect == prompts && c.g.Over() {
		r.vm.Abort(errOver)
	}
	r.refuelIfAsked()
	return results
}
