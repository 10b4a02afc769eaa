package lua51

import (
	"errors"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// These programs share locals between functions that fail and functions that continue, which gopher-lua gets wrong.
func TestGeneratedProtectedCalls(t *testing.T) {
	const template = `
local kept, a, b = {}, 1, 2
local function show(...)
  local parts = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    parts[i] = type(v) == "table" and "table" .. tostring(v[1]) or type(v) == "function" and "function" or tostring(v)
  end
  print(table.concat(parts, " "))
  return ...
end
local function main(c)
  local function bump() a, c = a + 1, c + 1 end
  <stat>;
  <stat>;
  <stat>;
  bump()
  show(a, b, c)
end
show(pcall(main, 3))
for _, f in ipairs(kept) do show(f(), f()) end
show(a, b)`
	compareGenerated(t, template, map[string][]string{
		"var":   alternatives(`a | b | c`),
		"value": alternatives(`"oops" | 7 | nil | false | {<var>} | <var>`),
		"fail": alternatives("error(<value>) | error(<value>, 0) | error(<value>, 2) | error() | assert(nil, 'no') | assert(false) | " +
			"local t; t.x = 1 | local n = <var> + {} | local s = <var> .. {} | table.sort({1, 2, 3}, function() error(<value>) end) | " +
			"string.gsub('x', '.', function() bump(); error(<value>) end) | local v = setmetatable({}, {__index = function() error(<value>) end}).x"),
		"call": alternatives("pcall(function(c) <block> end, <var>) | pcall(function() <block>; do <fail> end end) | pcall(function(...) <block>; return <var>, ... end, nil, 5) | " +
			"xpcall(function() <block>;\n do <fail> end end, <handler>) | xpcall(function() <block>; return 1, 2 end, <handler>) | pcall(error, <value>) | pcall(pcall, error, <value>) | pcall(nil)"),
		"handler": alternatives("show | function(e) bump(); return e, 2 end | function() end | function(e) if e ~= 'again' then error('again', 0) end return 'handled' end"),
		"stat": alternatives("<var> = <var> + 1 | bump() | show(<call>) | show(<call>) | \nshow(<call>) | local <var> = <var> * 2 | " +
			"kept[#kept + 1] = function() c = c + 1; return <var>, c end | for b = 1, 2 do <block> end | if <var> % 5 == 0 then <fail> end"),
		"block": alternatives(`<stat> | <stat>; <stat> | <stat>; <stat>; <stat>`),
	})
}

func TestNoLimitIsCaught(t *testing.T) {
	for script, want := range map[string]string{
		`while true do end`:                            "instructions",
		`while true do pcall(error) end`:               "instructions",
		`return ("x"):rep(1e9)`:                        "longer than the limit",
		`return unpack({}, 1, 1e5)`:                    "too many results",
		`local function f() return 1 + f() end f()`:    "stack overflow",
		`local function f() pcall(f) end f()`:          "stack overflow",
		`xpcall(error, function() while 1 do end end)`: "instructions",
	} {
		m := newMachine()
		m.meter.budget = 200_000
		_, err := m.run(`xpcall(function() pcall(function() ` + script + ` end) end, print) print("went on")`)
		wantProblem(t, err, 1, want)
		if m.printed.Len() > 0 {
			t.Errorf("%s printed %s", script, &m.printed)
		}
		m.mustReturn(t, `return select(2, pcall(error, "still sound"))`, "still sound")
	}
}

func TestWhatTheHostAbortsIsNotCaught(t *testing.T) {
	m, quit := newMachine(), errors.New("quit")
	m.define("quit", func(*lua.LState) int { m.Abort(quit); return 0 })
	m.define("nested", func(L *lua.LState) int {
		_, _, err := m.Call(L.CheckFunction(1))
		m.Abort(err)
		return 0
	})
	if _, err := m.run(`pcall(pcall, quit)`); err != quit {
		t.Errorf("got %v", err)
	}
	_, err := m.run("pcall(nested, function()\nerror('inner') end)")
	wantProblem(t, err, 2, "inner")
}
