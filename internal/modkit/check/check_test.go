package check

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func faultsOf(t *testing.T, script string) string {
	t.Helper()
	findings := findingsOf(t, load.File{Role: load.ScriptFile, Path: "a.lua", Text: script})
	return findings.Faults.Error() + strings.Join(findings.Unreached, "")
}

func findingsOf(t *testing.T, files ...load.File) Findings {
	t.Helper()
	// A bare base keeps the runs to the script under test.
	base := load.Layer{Origin: load.Base, Files: []load.File{
		{Role: load.RulesFile, Path: "rules.toml", Text: `
			adventure = { id = "a", title = "A" }
			party = { size = 5, fullness = 50, gold = 100 }
			map = { rows = 3, columns = 3 }
			spaces.normal = { symbol = ".", actions = ["move"] }
			combat = { sides = 6, unarmored = 1, wandering_rating = 1 }
			misfortunes.m = { weight = 1, gold = 1 }
			puzzles.p = { weight = 1, at = "npc" }`},
		{Role: load.ParamsFile, Path: "params.toml", Text: `misfortunes.m.gold = "number"`},
		{Role: load.MonstersFile, Path: "monsters.txt", Text: "Imp,1\nOgre,5"},
		{Role: load.ScriptFile, Path: "base.lua", Text: `misfortune("m", function() end) puzzle("p", function() return true end)`},
	}}
	mod := load.Layer{Origin: load.Mod, Name: "mod", Files: files}
	game, faults := load.Build(&load.Bundle{Layers: []load.Layer{base, mod}})
	if game == nil {
		t.Fatal(faults)
	}
	return Scripts(game, faults)
}

func misfortune(body string) string {
	return "misfortune('m', function(game, params)\n" + body + "\nend)"
}

func TestFindsFaults(t *testing.T) {
	for name, c := range map[string]struct{ script, want string }{
		"a rare branch":               {misfortune(`if game:roll(200) == 1 then error("rare") end`), "a.lua:2: rare"},
		"a poor party":                {misfortune(`game:roll(game:count("gold"))`), "with a party that is poor"},
		"a starving party":            {misfortune(`game:roll((select(2, game:member(1))))`), "starving"},
		"two members":                 {misfortune(`game:member(3)`), "down to two members"},
		"a dead method":               {misfortune(`if false then game:sya("") end`), `a.lua:2: game has no "sya"; did you mean "say"?`},
		"a dead global":               {misfortune(`if false then ipars({}) end`), `did you mean "ipairs"?`},
		"a dead id":                   {misfortune(`if false then game:give("glod") end`), `did you mean "gold"?`},
		"a dead param":                {misfortune(`if false then print(params.glod) end`), `params has no "glod"`},
		"an action out of reach":      {`action("dig", { when = function() end, run = print })`, "action dig"},
		"a short name":                {`misfortune("m", function(g, p) if false then g:gvie("gold") end end)`, `g has no "gvie"; did you mean "give"?`},
		"an event's field":            {`on("fight_end", "h", function(_, event) return event.result end)`, `event has no "result"`},
		"a neighbour's leak":          {"local n = 0 " + misfortune("") + `on("start", "h", function() n = n + 1 end)`, `"h" changes "n"`},
		"a negative answer":           {misfortune(`local n = tonumber(game:ask("?")) if n then game:take("gold", n) end`), "but got -5"},
		"a file's local":              {"local n = 0 " + misfortune(`n = n + 1`), `changes "n", which is forgotten`},
		"a global":                    {misfortune(`count = 1`), `changes "count"`},
		"endless questions":           {misfortune(`while true do game:ask("?") end`), "never stops asking"},
		"a wrong solution":            {`puzzle("p", function(game) return game:ask("?", { solution = "a" }) == "b" end)`, "not passed by its own solution"},
		"a blank solution":            {`puzzle("p", function(game) return game:ask("?", { solution = " " }) == " " end)`, "which the prompt does not take"},
		"a wrong answer":              {`puzzle("p", function(game) return game:ask("?", { solution = "a" }) == "a" or error("no") end)`, "a.lua:1: no"},
		"one monster's turn":          {`on("fight_start", "h", function(_, e) assert(e.name ~= "Ogre") end)`, "against the Ogre"},
		"a handler's rare branch":     {`on("enter", "e", function(game) game:win("done", "Done.") end) on("game_end", "h", function(game) assert(game:roll(200) < 200, "rare") end)`, "a.lua:1: rare"},
		"a handler, when poor":        {`on("enter", "h", function(game) game:roll(game:count("gold")) end)`, "with a party that is poor"},
		"a handler, with two members": {`on("turn", "h", function(game) game:member(3) end)`, "down to two members"},
		"a handler":                   {`on("turn", "h", function(game) assert(game:stat("turns") < 9) end)`, "in a whole game"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := faultsOf(t, c.script); !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
				t.Errorf("got %q, want one fault with %q", got, c.want)
			}
		})
	}
}

func TestPassesSoundScripts(t *testing.T) {
	script := `local HANDS = { "a", "b" }
		on("member_lost", "h", function(game, event) game:revive(event.name, 1) end)
		on("start", "h", function(game) game:lose_member(2) end)
		puzzle("p", function(game) return game:choose("?", HANDS) == game:roll(2) end)` + misfortune(`game.data.n = (game.data.n or 0) + params.gold`)
	if got := faultsOf(t, script); got != "" {
		t.Error(got)
	}
}

func TestAnEndlessLoopIsWaitedForOnlyOnceAndHidesNoOtherFault(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"events/a.lua": `modify("terms", "spin", function() while true do end end)`,
		"events/b.lua": `action("trip", { run = function(game) game:give("nothing") end })`,
	})
	game, faults := load.Inspect(load.Request{BuiltIn: true, Mods: []string{mod}})
	found := Scripts(game, faults)
	if len(found.Faults) != 2 || !strings.Contains(found.Faults.Error(), "a loop that never ends") || !strings.Contains(found.Faults.Error(), `"nothing"`) {
		t.Errorf("got %v", found.Faults)
	}
}

func TestEntriesWhoseScriptDidNotLoadAreReported(t *testing.T) {
	const entries = `
		misfortunes.lost.weight = 1000
		puzzles.lost = { weight = 1000, at = "door" }
		puzzles.gone = { weight = 1000, at = "npc" }
		encounters.lost.weight = 1000
		boss_phases.lost.before = "wards"
		fight_options.lost = {}
		formulas.lost = {}`
	cases := [][2]string{{"x = = 1", "a.lua:1: "}, {"puzzle()", "a.lua:1: "}, {"", "no script defines it"}}
	for _, c := range cases[:gametest.Scaled(len(cases))] {
		script, want := c[0], c[1]
		mod := gametest.Folder(t, map[string]string{"rules.toml": entries, "events/a.lua": script})
		if got := All(load.Inspect(load.Request{Mods: []string{mod}})).Faults.Error(); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, without %q", script, got, want)
		}
	}
}

func TestAMapsFaultsAreNamedByTheirCause(t *testing.T) {
	const rules = `
		adventure = { id = "a", title = "A" }
		party.size = 1
		map.file = "a.txt"
		spaces.normal = { symbol = ".", actions = ["move"] }
		spaces.wall = { symbol = "#", solid = true }
		spaces.exit.symbol = "E"
		spaces.pit.symbol = "P"
		spaces.up = { symbol = ">", stairs = 1 }`
	for drawing, want := range map[string]string{
		"Floor 1\nS.>\nFloor 2\nE..": "nobody can climb",
		"Floor 1\nS.>\nFloor 2\nE.#": "lead into something solid",
	} {
		_, faults := load.Inspect(load.Request{Content: gametest.Folder(t, map[string]string{"rules.toml": rules, "maps/a.txt": drawing})})
		if len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("%q gives %q, and not just %q", drawing, faults, want)
		}
	}
	_, faults := load.Inspect(load.Request{Content: gametest.Folder(t, map[string]string{"rules.toml": rules, "maps/a.txt": "S.P.E"})})
	gametest.Equal(t, "a drawn dead end is noticed", strings.Contains(faults.Error(), "spaces.pit could never leave it"), true)
}
