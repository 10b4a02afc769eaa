package lua51

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestLint(t *testing.T) {
	got := mustCompile(t, `function helper() return later, print, _G, _VERSION, math.pi, string.rep end
later = pirnt
do local scoped end return scoped,
  math.flor, table.unpack,
  function(math) return math.anything end,
  function() string.trim = helper end`).Lint([]string{"print"}).Error()
	const want = `test.lua:2: unknown global 'pirnt'; did you mean "print"?
test.lua:3: unknown global 'scoped'; declare it with 'local' above this line, or correct the name
test.lua:4: math has no 'flor'; did you mean "floor"?
test.lua:4: table has no 'unpack' in Lua 5.1; write unpack(t)
test.lua:6: 'string' is shared by every script and cannot be changed; keep your own values in a local table`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLintAcceptsNamesThatTheFileReuses(t *testing.T) {
	program := mustCompile(t, `debug, table = true, {legs = 4}
		local function load() end
		repeat local done = debug until done
		for i, v in ipairs({}) do load(i, v, table.legs) end
		function table:count() return self end`)
	if found := program.Lint(nil); len(found) > 0 {
		t.Error(found)
	}
}

func TestLintKnowsTheWholeLibrary(t *testing.T) {
	got, want := slices.Sorted(slices.Values(libraryGlobals())), append(stringKeys(NewVM().globals), "_G")
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUses(t *testing.T) {
	program := mustCompile(t, `function run(game)
  game:give("gold", amount)
  game.data.seen, game.mark = game["turn"], other.x
  game:say(text) game:roll()
end`)
	for _, c := range []struct{ got, want []Use }{
		{program.GlobalWrites(), []Use{{"run", 1}}},
		{program.uses.globalReads, []Use{{"amount", 2}, {"other", 3}, {"text", 4}}},
		{program.Members("game"), []Use{{"give", 2}, {"data", 3}, {"turn", 3}, {"say", 4}, {"roll", 4}}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
	if got := program.StringCalls("game"); !slices.Equal(got, []StringCall{{"give", "gold", 2}}) {
		t.Errorf("got %v", got)
	}
	if program.File() != testFile {
		t.Errorf("got %s", program.File())
	}
}

func TestLintPassesOverGuardedReads(t *testing.T) {
	faults, warnings := mustCompile(t, `local unpack = unpack or table.unpack
		local now, load = os and os.time() or 0, loadstring or tostring
		local function a() if not io then return end io.write("x") end
		local function b() if type(setfenv) == "function" and jit ~= nil then setfenv(1, {}) end end
		local function c() return io.read(), os.clock(), table.unpack({}) end
		if payed then end`).Lint(nil).Split()
	if len(faults) != 3 || faults[0].Line != 5 || faults[2].Line != 5 || len(warnings) != 1 || warnings[0].Line != 6 {
		t.Errorf("faults:\n%v\nwarnings:\n%v", faults, warnings)
	}
}

func TestAFallbackThatIsAlsoLeftOutIsNoGuard(t *testing.T) {
	faults, _ := mustCompile(t, "local loadstring = loadstring or load").Lint(nil).Split()
	if len(faults) != 1 || !strings.Contains(faults[0].Text, "neither loadstring nor load exists") {
		t.Error(faults)
	}
}

func TestParametersAreFollowedByScope(t *testing.T) {
	function := mustCompile(t, `return function(_, e, p)
		local _, x = 1, e.first
		e.second = function() return e.third == "a" end
		for _, e in p do print(e.other) end
	end`).proto.FunctionPrototypes[0]
	want := []Parameter{
		{Name: "_"},
		{"e", true, []Use{{"first", 2}, {"third", 3}}, []Use{{"second", 3}}, []Comparison{{"e", "third", "a", 3}}},
		{Name: "p", Used: true},
	}
	if got := ParametersOf(function); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
