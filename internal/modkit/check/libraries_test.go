package check

import (
	"strings"
	"testing"

	"dungeonescape/internal/load"
)

// Each library here has a habit of a kind that is common in libraries for Lua games.
const (
	// compilesFilters builds code as text, and hides any failure behind a pcall.
	compilesFilters = `local loadstring = loadstring or load
		local function build(key) return loadstring("return function(e) return e." .. key .. " end")() end
		return { filter = function(key)
			local ok, value = pcall(build, key)
			if ok then return value end
		end }`
	// marksNodes leaves marks from its last search, and clears them before the next.
	marksNodes = `local Finder, toClear = {}, {}
		Finder.__index = Finder
		function Finder:search(n)
			for node in pairs(toClear) do node.seen = nil end
			toClear = {}
			for i = 1, n do self.nodes[i].seen, toClear[self.nodes[i]] = true, true end
			return n
		end
		return function() return setmetatable({ nodes = { {}, {}, {} } }, Finder) end`
	// lendsGlobals sets a global for the length of a call.
	lendsGlobals = `return function(task) succeed = print task() succeed = nil end`
	// goesOn is a sequence of steps that remembers which is next.
	goesOn = `local Tree = {}
		function Tree:run() self.step = self.step % 3 + 1 return self.step end
		return function() return setmetatable({ step = 0 }, { __index = Tree }) end`
)

func TestLibraries(t *testing.T) {
	for _, c := range []struct{ library, top, body, wantFault, wantScratch string }{
		{compilesFilters, `local filter = lib.filter("hp")`, "if filter then game:say('x') end", "lib/it.lua:2: this library needs loadstring, and a pcall hides the error", ""},
		{marksNodes, "local finder = lib()", "game:say(finder:search(game:roll(3)))", "", "which belongs to the library lib/it.lua"},
		{marksNodes, "local finder, n = lib(), 0", "n = n + finder:search(1)", `changes "n", which is forgotten`, ""},
		{goesOn, "local tree = lib()", "game:give('gold', tree:run())", `a.lua:1: "m" changes "tree", which belongs to the library lib/it.lua`, ""},
		{lendsGlobals, "", "lib(function() succeed('done') end)", "", ""},
		{goesOn, "", "game:give('gold', lib():run())", "", ""},
	} {
		found := findingsOf(t,
			load.File{Role: load.ScriptFile, Path: "a.lua", Text: `local lib = require("it") ` + c.top + " " + misfortune(c.body)},
			load.File{Role: load.ModuleFile, Path: "lib/it.lua", Text: c.library})
		faults, _ := found.Faults.Split()
		if !strings.Contains(faults.Error(), c.wantFault) || len(faults) != min(1, len(c.wantFault)) || !strings.Contains(strings.Join(found.Scratch, ""), c.wantScratch) {
			t.Errorf("%s: got %v and %q", c.body, faults, found.Scratch)
		}
	}
}
