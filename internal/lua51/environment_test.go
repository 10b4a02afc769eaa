package lua51

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// withHostValues defines the table "colours" and the userdata "game".
func (m *machine) withHostValues(t *testing.T) *machine {
	m.Define("colours", m.mustRun(t, `local t = {"red", "green", dark = {"navy"}} t.again = t return t`))
	game := m.L.NewUserData()
	game.Metatable = m.mustRun(t, `return {__index = {turn = 3}}`)
	m.Define("game", game)
	return m
}

func TestSharedValuesCannotBeChanged(t *testing.T) {
	m := newMachine().withHostValues(t)
	for _, source := range []string{
		`string.upper = nil`,
		`function string.trim() end`,
		`math["p" .. "i"] = 3`,
		`table[1] = 1`,
		`rawset(math, "pi", 3)`,
		`table.insert(string, 1)`,
		`table.remove(colours)`,
		`table.sort(colours)`,
		`setmetatable(table, nil)`,
		`getmetatable("").__index = {}`,
		`getmetatable("").__index.upper = nil`,
		`rawset(getmetatable(""), "__call", print)`,
		`setmetatable({}, {__newindex = math}).pi = 3`,
		`select(2, pairs(math)).pi = 3`,
		`colours.dark[1] = "pink"`,
		`colours.again[1] = "pink"`,
		`for _, v in pairs(colours) do if type(v) == "table" then v.x = 1 end end`,
		`setmetatable(_G, {})`,
	} {
		_, err := m.run(source)
		wantProblem(t, err, 1, "cannot be changed")
	}
	for _, value := range []string{"1", `""`, "nil", "true", "print", "game"} {
		_, err := m.run(`setmetatable(` + value + `, {})`)
		wantProblem(t, err, 1, "table expected")
	}
	m.mustReturn(t, `return ("a"):upper() .. math.floor(math.pi * 100) .. colours[1] .. colours.dark[1]`, "A314rednavy")
}

func TestHiddenMetatables(t *testing.T) {
	m := newMachine().withHostValues(t)
	for _, value := range []string{"game", "_G", "string", "colours", `getmetatable("")`, "1", "print"} {
		m.mustReturn(t, `return getmetatable(`+value+`)`, "nil")
	}
	m.mustReturn(t, `return game.turn`, "3")
}

func TestSharedTablesReadLikeAnyOther(t *testing.T) {
	m := newMachine().withHostValues(t)
	m.mustReturn(t, `local seen = {}
		for k in pairs(colours) do seen[#seen + 1] = k end
		for _, v in ipairs(colours) do seen[#seen + 1] = v end
		return table.concat(seen, " ") .. #colours .. table.concat(colours) .. rawget(colours, 1) .. unpack(colours, 2) .. next(math)`,
		"1 2 dark again red green2redgreenredgreenabs")
}

func TestEnvironmentsAreSeparate(t *testing.T) {
	m := newMachine()
	m.mustReturn(t, `leak, type, _G.math = 1, 2, 3; rawset(_G, "string", 4); return leak + type + math + string`, "10")
	m.mustReturn(t, `return type(leak) .. type(math) .. type(string)`, "niltabletable")
}

func TestLeftOutSaysWhy(t *testing.T) {
	m := newMachine()
	for _, use := range strings.Fields(`coroutine.create() io.write() os.time() debug.traceback()
		package.loadlib() module() load() loadstring() loadfile() dofile() getfenv() setfenv() collectgarbage()
		math.randomseed(1) string.dump()`) {
		_, err := m.run(use)
		wantProblem(t, err, 1, "is left out, because")
		if found := mustCompile(t, use).Lint(nil); len(found) != 1 || !strings.Contains(found[0].Text, "is left out, because") {
			t.Errorf("Lint of %s: %v", use, found)
		}
	}
	_, err := m.run(`local load = load; load()`)
	wantProblem(t, err, 1, "load is left out")
}

func TestNothingShowsAnAddress(t *testing.T) {
	m := newMachine().withHostValues(t)
	m.mustReturn(t, `return tostring({}) .. tostring(print) .. tostring(game) .. tostring(0 / 0)`, "tablefunctionuserdatanan")
	for source, want := range map[string]string{
		`error({})`:            "error called with a table value; give it a message",
		`error()`:              "error called with a nil value; give it a message",
		`local t; t = t[{}]`:   "attempt to index local 't' (a nil value)",
		`game[print] = 1`:      "attempt to index global 'game' (a userdata value)",
		`table.sort({{}, {}})`: "attempt to compare two table values",
		`error(setmetatable({}, {__tostring = function() return "own" end}))`: "own",
	} {
		if _, err := m.run(source); err == nil || err.Error() != "test.lua:1: "+want {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
	if got := ToString(lua.LNumber(1e15)); got != "1e+15" {
		t.Errorf("got %s", got)
	}
}

func TestErrorsPointAtAMisspeltGlobal(t *testing.T) {
	m := newMachine()
	for source, want := range map[string]string{
		`pirnt("x")`:                `global 'pirnt' (a nil value); did you mean "print"?`,
		`total = 1; x = totl > 0`:   `global 'totl' is nil; did you mean "total"?`,
		`for i = 1, rounds do end`:  `global 'rounds' is nil`,
		`x = "a" .. strnig.rep("")`: `did you mean "string"?`,
	} {
		_, err := m.run(source)
		wantProblem(t, err, 1, want)
	}
}

func TestOrderIsRepeatable(t *testing.T) {
	m := newMachine()
	m.mustReturn(t, `local t, keys = {z = 1, "one", a = 1}, "" t[0], t.m, t[2] = 1, 1, 1
		for k in pairs(t) do keys = keys .. k end return keys`, "12zam0")
	m.mustReturn(t, `local t = {"b1", "a1", "b2", "a2", "a3"}
		table.sort(t, function(x, y) return x:byte() < y:byte() end) return table.concat(t)`, "a1a2a3b1b2")
}
