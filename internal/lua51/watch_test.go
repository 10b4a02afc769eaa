package lua51

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const watchedFile = `
local count, nan = 0, 0 / 0
local list, map, plain = {1, 2}, {a = 1, inner = {}, gone = 1, [1.5] = 1, [{}] = 1}, {}
local object = setmetatable({}, {})
local word = ("a b"):gmatch("%a")
local bump = (function() local hidden = 0; return function() hidden = hidden + 1 end end)()
map.gone, map.map = nil, map
limit, settings = 5, {}
return function() local _ = {count, nan, list, map, plain, object, word, bump, string}; `

func watchAndCall(t *testing.T, body string) (name string, changed bool) {
	t.Helper()
	m := newMachine()
	fn := m.mustRun(t, watchedFile+body+" end").(*lua.LFunction)
	watch := m.Watch(fn)
	if name, changed := watch.Changed(); changed {
		t.Fatalf("%q changed before any call", name)
	}
	if _, _, err := m.Call(fn); err != nil {
		t.Fatal(err)
	}
	return watch.Changed()
}

func TestWatchSeesEveryChange(t *testing.T) {
	for body, want := range map[string]string{
		`count = count + 1`:          "count",
		`plain = {}`:                 "plain",
		`list[2] = 3`:                "list",
		`list[2] = nil`:              "list",
		`table.insert(list, 3)`:      "list",
		`list[9] = 1; list[9] = nil`: "list",
		`map.a = 2`:                  "map",
		`map.a = nil`:                "map",
		`map.gone = 1`:               "map",
		`map[1.5] = 2`:               "map",
		`map.new = 1; map.new = nil`: "map",
		`map.inner.x = 1`:            "map",
		`rawset(plain, true, 1)`:     "plain",
		`setmetatable(plain, {})`:    "plain",
		`getmetatable(object).x = 1`: "object",
		`word()`:                     "word",
		`bump()`:                     "hidden",
		`limit = 6`:                  "limit",
		`settings.x = 1`:             "settings",
		`fresh = 1`:                  "fresh",
		`print = 1`:                  "print",
		`fresh = 1; fresh = nil`:     "",
		`for k in pairs(map) do if type(k) == "table" then k.x = 1 end end`: "map",
	} {
		if name, changed := watchAndCall(t, body); !changed || name != want {
			t.Errorf("%s: got %q, %v; want %q", body, name, changed, want)
		}
	}
}

func TestWatchIgnoresWhatLeavesNoTrace(t *testing.T) {
	for _, body := range []string{
		`local t = {}; t.x = count + limit + #list`,
		`count = count + 1; count = count - 1`,
		`map.a = nil; map.a = 1`,
		`table.sort(list)`,
		`plain.x, plain[5] = nil, nil`,
		`for _ in pairs(map) do end`,
	} {
		if name, changed := watchAndCall(t, body); changed {
			t.Errorf("%s: %q changed", body, name)
		}
	}
}
