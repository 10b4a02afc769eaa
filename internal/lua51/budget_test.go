package lua51

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	overBudget = "instructions"
	overlong   = "limit of 8 MiB"
	// smallBudget stops every runaway script for the same reason as the real budget, but sooner.
	smallBudget = 300_000
)

type runaway struct{ name, source, stoppedBy string }

// runaways lists scripts that would use unlimited time or memory. Each must be stopped by a deterministic limit, not by
// the clock or the heap guard.
func runaways() []runaway {
	return []runaway{
		{"loop", `while true do end`, overBudget},
		{"tail calls", `local function f() return f() end f()`, overBudget},
		{"rep", `string.rep("x", 1e12)`, overlong},
		{"rep as a method", `("xx"):rep(2 ^ 62)`, overlong},
		{"many reps", `local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e6) end`, overBudget},
		{"table.concat", `local s, t = ("x"):rep(1e5), {} for i = 1, 1000 do t[i] = s end table.concat(t)`, overlong},
		{"format width", `("%999999999d"):format(1)`, "width or precision too long"},
		{"format loop", `while true do ("%99.99f"):format(1e308) end`, overBudget},
		{"doubling", `local s = "x" while true do s = s .. s end`, "limit of"},
		{"gsub doubling", `local s = ("x"):rep(1e4) s:gsub(".", s)`, "limit of"},
		{"sparse tables", `local all = {} for i = 1, 1e9 do local t = {} t[131071] = 1 all[i] = t end`, overBudget},
		{"sparse constructors", `local all while true do all = {all, {[131071] = 1}} end`, overBudget},
		{"sparse by rawset", `local all while true do all = rawset({all}, 131071, 1) end`, overBudget},
		{"sparse by insert", `local all while true do all = {all} table.insert(all, 131071, 1) end`, overBudget},
		{"far keys", `local t = {} for i = 2 ^ 26 - 1, 1e12 do t[i] = 1 end`, overBudget},
		{"small tables", `local all while true do local t = {} t.next = all all = t end`, overBudget},
		{"string keys", `local t = {} for i = 1, 1e9 do t["k" .. i] = i end`, overBudget},
		{"closures", `local f while true do local g = f f = function() return g end end`, overBudget},
		{"sort", `local t = {} for i = 1, 1000 do t[i] = -i end while true do table.sort(t) end`, overBudget},
		{"upper", `local s = ("x"):rep(1e5) while true do s:upper() end`, overBudget},
		{"tonumber", `local s = ("1"):rep(1e5) while true do tonumber(s) end`, overBudget},
		{"fmod", `while true do math.fmod(1e308, 3e-308) end`, overBudget},
		{"insert at the front", `local t = {} while true do table.insert(t, 1, 0) end`, overBudget},
		{"insert far below", `table.insert({}, -1e15, 0)`, overBudget},
		{"next over holes", `local t = {[50000] = 1} while true do next(t) end`, overBudget},
		{"length over holes", `local t = {[50000] = 1} t[50000] = nil while true do local _ = #t end`, overBudget},
		{"gsub backtracking", `("a"):rep(60000):gsub("a*b", "")`, overBudget},
		{"lazy backtracking", `("a"):rep(2000):find(".-.-.-b")`, overBudget},
		{"balanced", `("("):rep(1e5):find("%b()")`, overBudget},
		{"long set", `("a"):rep(1e4):find("[" .. ("b"):rep(1e4) .. "]")`, overBudget},
		{"deep pattern", `("a"):rep(1e4):find(("a?"):rep(1e4))`, "pattern too complex"},
		{"unpack", `unpack({}, 1, 1e9)`, "too many results"},
		{"byte", `("x"):rep(1e5):byte(1, -1)`, "too many results"},
		{"recursion", `local function f() f() end f()`, tooDeep},
		{"recursion by metamethod", `local _ = setmetatable({}, {__index = function(t, k) return t[k] end}).x`, tooDeep},
		{"recursion by gsub", `local function f() ("x"):gsub(".", f) end f()`, tooDeep},
		{"recursion with arguments", `local function f(...) f(1, ...) end f()`, tooDeep},
		{"tail calls with arguments", `local function f(...) return f(0, 0, 0, 0, 0, 0, 0, 0, ...) end local function g(n, ...) if n > 0 then g(n - 1, ...) end f(...) end g(6, unpack({}, 1, 8000))`, tooDeep},
		{"collectgarbage", `while true do collectgarbage() end`, "left out"},
	}
}

func TestRunawaysStop(t *testing.T) {
	m := newMachine()
	m.meter.budget = smallBudget
	for _, r := range runaways() {
		t.Run(r.name, func(t *testing.T) {
			_, err := m.run(r.source)
			wantProblem(t, err, 1, r.stoppedBy)
			if errors.Is(err, ErrGuard) {
				t.Error("stopped by a guard")
			}
			m.mustReturn(t, `return 1 + 1`, "2")
		})
	}
}

func TestRunLimitsFromBothSides(t *testing.T) {
	m := newMachine()
	for _, limit := range []struct {
		source       string
		within, past int
		message      string
	}{
		{`for i = 1, %d do ("x"):rep(16000) end`, 9800, 10_000, "limit of 10000000 instructions"},
		{`("x"):rep(%d)`, maxStringBytes, maxStringBytes + 1, overlong},
		{`local _ = ("x"):rep(%d) .. "y"`, maxStringBytes - 1, maxStringBytes, overlong},
		{`unpack({}, 1, %d)`, maxResults, maxResults + 1, "limit is 8000"},
		{`local function f(n) if n > 1 then f(n - 1) end end f(%d)`, maxCallDepth - 2, maxCallDepth - 1, tooDeep},
		{`("a"):find(("()"):rep(%d))`, maxCaptures, maxCaptures + 1, "too many captures"},
	} {
		m.mustRun(t, fmt.Sprintf(limit.source, limit.within))
		_, err := m.run(fmt.Sprintf(limit.source, limit.past))
		wantProblem(t, err, 1, limit.message)
	}
}

func TestBudgetStopsAtTheSamePlaceEachTime(t *testing.T) {
	const source = `for i = 1, 1e9 do print(("x"):rep(i):find("x-y")) end`
	used, fresh := newMachine(), newMachine()
	used.meter.budget, fresh.meter.budget = 50_000, 50_000
	used.output(`error({})`)
	if used.output(source) != fresh.output(source) {
		t.Error("the two runs differ")
	}
}

func TestNestedCallsShareTheBudget(t *testing.T) {
	m := newMachine().withCallback()
	m.meter.budget = 1000
	const work = `back(function() for i = 1, 600 do end end)`
	m.mustRun(t, work)
	m.mustRun(t, work)
	_, err := m.run(work + " " + work)
	wantProblem(t, err, 1, overBudget)
}

func TestChargeAndRefuel(t *testing.T) {
	m := newMachine()
	m.meter.budget = 1000
	m.define("work", func(*lua.LState) int { m.Charge(600); return 0 })
	m.define("wait", func(*lua.LState) int {
		m.meter.ran = 2 * m.meter.runTime
		m.Refuel()
		return 0
	})
	m.Charge(5000) // outside a call
	m.mustRun(t, `work() wait() work() for i = 1, 300 do end`)
	_, err := m.run("work()\nwork()")
	wantProblem(t, err, 2, overBudget)
}

func TestClockGuard(t *testing.T) {
	m := newMachine()
	m.meter.runTime = time.Nanosecond
	_, err := m.run("\nwhile true do end")
	wantProblem(t, err, 2, "ran past the limit of 1ns")
	if !errors.Is(err, ErrGuard) {
		t.Errorf("%v is not ErrGuard", err)
	}
}

func TestClockIgnoresASuspendedProcess(t *testing.T) {
	m := newMachine()
	m.define("suspend", func(*lua.LState) int {
		m.meter.lastLook = m.meter.lastLook.Add(-24 * time.Hour)
		return 0
	})
	m.mustReturn(t, `for i = 1, 999 do end suspend() for i = 1, 999 do end return true`, "true")
}

// hoarder returns a machine with a small heap allowance and a hoard() function, which allocates 1 MiB without being
// charged for it.
func hoarder() *machine {
	m := newMachine()
	m.meter.heap.allowance = 16 << 20
	m.define("hoard", func(*lua.LState) int {
		m.meter.ran += heapInterval
		m.Charge(firstLook)
		return m.returns(lua.LString(strings.Repeat("x", 1<<20)))
	})
	return m
}

func TestHeapGuard(t *testing.T) {
	runtime.GC()
	_, err := hoarder().run(`local t = {} for i = 1, 200 do t[i] = hoard() end`)
	wantProblem(t, err, 1, "limit of 16 MiB of memory")
	if !errors.Is(err, ErrGuard) || longRunners.Load() != 0 {
		t.Errorf("got %v, with %d long runners left", err, longRunners.Load())
	}
}

func TestWhatIsKeptAcrossPromptsIsBounded(t *testing.T) {
	for script, stopped := range map[string]bool{
		`local t = {} for i = 1, 200 do t[i] = ("x"):rep(1e6) wait() end`: true,
		`local t = {} for i = 1, 200 do t[1] = ("x"):rep(1e6) wait() end`: false,
	} {
		runtime.GC()
		m := newMachine()
		m.meter.hoard.allowance = 16 << 20
		m.define("wait", func(*lua.LState) int { m.Refuel(); return 0 })
		if _, err := m.run(script); stopped != errors.Is(err, ErrGuard) || stopped != (err != nil) {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func TestHeapGuardIgnoresGarbageAndTheHost(t *testing.T) {
	content := make([]byte, 100<<20)
	hoarder().mustReturn(t, `local t = {} for i = 1, 100 do t[i % 8] = hoard() end return true`, "true")
	runtime.KeepAlive(content)
}

func TestHeapGuardAllowsForOtherVMs(t *testing.T) {
	const count = 4
	var group, started, filled sync.WaitGroup
	started.Add(count)
	filled.Add(count)
	for range count {
		m := hoarder()
		meetings := []*sync.WaitGroup{&started, &filled}
		m.define("meet", func(*lua.LState) int {
			meetings[0].Done()
			meetings[0].Wait()
			meetings = meetings[1:]
			return 0
		})
		group.Go(func() {
			if _, err := m.run(`local t = {hoard(), hoard()} meet() for i = 3, 12 do t[i] = hoard() end meet() hoard()`); err != nil {
				t.Error(err)
			}
			for _, missed := range meetings {
				missed.Done()
			}
		})
	}
	group.Wait()
}
