package lua51

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// withCallback defines back(f), which calls f through the host.
func (m *machine) withCallback() *machine {
	m.define("back", func(L *lua.LState) int {
		result, _, err := m.Call(L.CheckFunction(1))
		if err != nil {
			m.Abort(err)
		}
		return m.returns(result)
	})
	return m
}

func TestCallPassesArgumentsAndReturnsTwoResults(t *testing.T) {
	m := newMachine()
	fn := m.mustRun(t, `return function(a, b) if a then return b, a, 3 end end`).(*lua.LFunction)
	first, second, err := m.Call(fn, lua.LNumber(1), lua.LString("two"))
	if first != lua.LString("two") || second != lua.LNumber(1) || err != nil {
		t.Errorf("got %v, %v, %v", first, second, err)
	}
	first, second, err = m.Call(fn)
	if first != lua.LNil || second != lua.LNil || err != nil {
		t.Errorf("got %v, %v, %v", first, second, err)
	}
	if top := m.L.GetTop(); top != 0 {
		t.Errorf("%d values left on the stack", top)
	}
}

func TestCallDoesNotAllocate(t *testing.T) {
	m := newMachine()
	fn := m.mustRun(t, `return function(a) return a == true end`).(*lua.LFunction)
	if count := testing.AllocsPerRun(100, func() { _, _, _ = m.Call(fn, lua.LTrue) }); count != 0 {
		t.Errorf("%v allocations a call", count)
	}
}

func TestHostFailuresArePlacedInTheScript(t *testing.T) {
	m := newMachine().withCallback()
	m.define("raise", func(L *lua.LState) int { L.RaiseError("no %s", "luck"); return 0 })
	m.define("crash", func(*lua.LState) int { panic("broken") })
	m.define("picky", func(L *lua.LState) int { return L.CheckInt(1) })
	for source, want := range map[string]string{
		"\nraise()":                           "test.lua:2: no luck",
		"\nreturn raise()":                    "test.lua:2: no luck",
		"\ntable.sort({1, 2}, raise)":         "test.lua:2: no luck",
		"back(function()\nraise() end)":       "test.lua:2: no luck",
		"\ncrash()":                           "test.lua:2: internal error: broken",
		"\npicky({})":                         "test.lua:2: bad argument #1 to picky (number expected, got table)",
		"local function f() back(f) end\nf()": "test.lua:1: " + tooDeep,
	} {
		if _, err := m.run(source); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
		m.mustReturn(t, `return back(function() return 7 end)`, "7")
	}
}

func TestAbortReachesEveryCall(t *testing.T) {
	m := newMachine().withCallback()
	quit := errors.New("quit")
	m.define("quit", func(*lua.LState) int { m.Abort(quit); return 0 })
	_, err := m.run(`back(function() ("a"):gsub(".", function() back(quit) end) end) print("went on")`)
	if err != quit || m.printed.Len() > 0 {
		t.Errorf("got %v, and printed %q", err, m.printed.String())
	}
}

func TestScriptStopsEvenIfTheHostIgnoresANestedFailure(t *testing.T) {
	m := newMachine()
	m.define("ignore", func(L *lua.LState) int {
		_, _, _ = m.Call(L.CheckFunction(1))
		m.Refuel()
		return 0
	})
	_, err := m.run(`ignore(function() error("inner") end) print("went on")`)
	wantProblem(t, err, 1, "inner")
	if m.printed.Len() > 0 {
		t.Error("the script went on")
	}
}

func TestClosuresOutliveAFailure(t *testing.T) {
	for _, failure := range []string{`error("x")`, `crash()`, `while true do end`, `local _ = {} + 1`} {
		m := newMachine()
		m.meter.budget = 1000
		m.define("crash", func(*lua.LState) int { panic("broken") })
		env := m.NewEnv()
		if _, _, err := m.Call(m.Load(mustCompile(t, `local n = 5; function get() return n end; `+failure), env)); err == nil {
			t.Fatalf("%s did not fail", failure)
		}
		m.mustRun(t, `local a, b, c = 1, 2, 3`)
		if got, _, err := m.Call(env.RawGetString("get").(*lua.LFunction)); got != lua.LNumber(5) {
			t.Errorf("after %s: got %v, %v", failure, got, err)
		}
	}
}

func TestWhere(t *testing.T) {
	m := newMachine()
	m.define("where", func(*lua.LState) int {
		file, line := m.Where()
		return m.returns(lua.LString(fmt.Sprint(file, ":", line)))
	})
	m.mustReturn(t, "local function f()\nreturn where()\nend\nreturn f()", "test.lua:2")
	if file, line := m.Where(); file != "" || line != 0 {
		t.Errorf("outside a call: %s:%d", file, line)
	}
}

func TestRandomUsesOnlyRoll(t *testing.T) {
	m := newMachine()
	_, err := m.run(`math.random()`)
	wantProblem(t, err, 1, "no dice")
	m.Roll = func(n int) int { return n - 1 }
	m.mustReturn(t, `return math.random(6) .. " " .. math.random(-3, -1) .. " " .. tostring(math.random() < 1)`, "6 -1 true")
	m.Roll = func(int) int { return 0 }
	m.mustReturn(t, `return math.random(6) .. " " .. math.random(-3, -1) .. " " .. math.random()`, "1 -3 0")
	_, err = m.run(`math.random(0)`)
	wantProblem(t, err, 1, "interval is empty")
}

func TestProgramIsSharedBetweenGoroutines(t *testing.T) {
	program := mustCompile(t, `local t = {} for i = 1, 99 do t[i] = i % 7 .. "" end return #table.concat(t)`)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			m := newMachine()
			if got, _, err := m.Call(m.Load(program, m.NewEnv())); got != lua.LNumber(99) {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
	group.Wait()
}

func TestGopherLuaKeepsItsLayout(t *testing.T) {
	for index, want := range map[int]string{arrayField: "array", dictField: "dict", strdictField: "strdict", keysField: "keys"} {
		if got := reflect.TypeFor[lua.LTable]().Field(index).Name; got != want {
			t.Errorf("field %d of LTable is %s, not %s", index, got, want)
		}
	}
	frame, found := reflect.TypeFor[lua.Debug]().FieldByName("frame")
	if !found || frame.Type.Kind() != reflect.Pointer {
		t.Fatal("Debug has no pointer named frame")
	}
	if pc, found := frame.Type.Elem().FieldByName("Pc"); !found || pc.Type.Kind() != reflect.Int {
		t.Error("a frame has no int named Pc")
	}
}
