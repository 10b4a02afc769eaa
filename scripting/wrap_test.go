package scripting_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

func TestAScriptWrapsTheOneThatItReplaces(t *testing.T) {
	content := withMods(t, "actions.x.n = 7",
		`action("x", { label = "Dig", odds = 40, run = function(game, params) game.data.n = 1 game:say("inner " .. params.n .. game:ask("?")) end })
		on("turn", "h", function(game, event) game:say("first " .. type(event)) end)`,
		`local function same(game) return game:replaced() end
		action("x", { label = same, when = function(game) return game:replaced() end, run = function(game)
			game:say("before") game:replaced() game:say("after " .. tostring(game.data.n))
		end })
		on("turn", "h", function(game) game:replaced() game:say("second") end)`,
		`on("turn", "h", function(game) game:replaced() game:say("third") end)`)
	_, r := play(content, content.Scripts.NewRuntime(), "dig", "!")
	gametest.List(t, "said", r.said, "before", "inner 7!", "after nil", "first table", "second", "third")
	gametest.List(t, "failures", r.failures)
	gametest.Equal(t, "clashes", len(content.Faults), 0)
}

func TestThereMustBeAScriptToWrap(t *testing.T) {
	content := withMods(t, "", asAction("game:replaced()"))
	if _, r := play(content, content.Scripts.NewRuntime(), "x"); len(r.failures) != 1 || !strings.Contains(r.failures[0], `finds no script that "x" replaces`) {
		t.Error(r.failures)
	}
}

func TestAParametersNameDoesNotChangeTheCall(t *testing.T) {
	content := withMods(t, "", `action("x", { label = function(_) return "Gold " .. _:count("gold") end, run = function(game) game:take("gold", 1) game:say("took") end })`)
	_, r := play(content, content.Scripts.NewRuntime(), "gold 100", "gold 99")
	gametest.List(t, "said", r.said, "took", "took")
	gametest.List(t, "failures", r.failures)
}

func TestAModsTestsGetCallingsAndSeeTheFightsPanel(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/a.lua": `on("round", "h", function(game, e) game:set_fight_line("Rage", "level " .. e.round) end)`})
	content := gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}})
	results, err := content.Scripts.RunTests(scripting.Source{File: "test.lua", Text: `
		test("dealt", function(game, t) t:equal(game:calling(1) ~= nil, true) end)
		test("expects no callings", function(game, t) t:equal(game:calling(1), nil) end)
		test("panel", function(_, t) t:answers("flee") t:fight("troll") t:said("Rage: level 1") end)
		test("wrong", function(_, t) t:equal(1, 2) end)`,
	}, content.Content, func(v core.View, e core.Event) string { return prose.For(v).Text(e.Message) })
	if err != nil || len(results) != 4 {
		t.Fatal(results, err)
	}
	for i, result := range results {
		gametest.Equal(t, result.Name+" fails", result.Err != nil, i%2 == 1)
	}
}
