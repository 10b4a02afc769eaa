package scripting_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

const failureRules = arenaRules + `
items.bomb.start = 1
effects.brief.turns = 1
encounters.well.weight = 1
cookware.pan = { start = 1, break_chance = 0 }
ingredients.start = 5
`

const failureScript = arenaScript + `
encounter("well", function() end)
action("poke", { run = function(game) game:encounter() end })
action("sin", { effect = "brief", cost = { gold = 1 } })
action("shop", { run = function(game) game:trade() end })
action("charm", { run = function(game) game:win_over() end })`

// Where the lines start with "fight", they are also tried within a script's fight, which fails with it.
func TestAFailureInAnyPlaceNamesItsLine(t *testing.T) {
	const rounds = "fight,attack,attack,attack,attack"
	for script, lines := range map[string]string{
		`fight_option("x", { when = oops, ends = "won" })`:                           "fight",
		`fight_option("x", { label = oops, ends = "won" })`:                          "fight",
		`fight_option("x", { odds = oops })`:                                         "fight",
		`fight_option("x", { cost = oops, ends = "won" })`:                           "fight",
		`fight_option("x", { run = oops })`:                                          "fight,x",
		`fight_option("x", { run = print, args = { { choices = oops } } })`:          "fight,x",
		`item("bomb", { run = oops })`:                                               "fight,bomb",
		`item("bomb", { where = "map", run = oops })`:                                "bomb",
		`item("bomb", { when = oops, feeds = 1 })`:                                   "",
		`encounter("well", oops)`:                                                    "poke",
		`formula("f", { text = "f", odds = oops })`:                                  rounds,
		`formula("f", { text = "f", odds = function() return 50 end, roll = oops })`: rounds,
		`modify("terms", "m", oops)`:                                                 rounds,
		`modify("foe", "m", oops)`:                                                   rounds,
		`modify("harm", "m", oops)`:                                                  rounds,
		`modify("cost", "m", oops)`:                                                  "sin",
		`modify("price", "m", oops)`:                                                 "shop,leave,y",
		`modify("meal", "m", oops)`:                                                  "cook pan 5",
		`modify("hunger", "m", oops)`:                                                "east",
		`modify("anger", "m", oops)`:                                                 "east",
		`modify("spoils", "m", oops) fight_option("x", { ends = "won" })`:            "fight,x",
		`modify("find", "m", oops)`:                                                  "east,investigate",
		`modify("misfortune_chance", "m", oops)`:                                     "rest",
		`modify("misfortune", "m", oops) modify("misfortune_chance", "m", always)`:   "rest",
		`on("round", "h", oops)`:                                                     rounds,
		`on("hit", "h", oops) fight_option("x", { hits = 1 })`:                       "fight,x",
		`on("blow", "h", oops) fight_option("x", { odds = 0 })`:                      "fight,x",
		`on("dying", "h", oops)`:                                                     "fight,surrender",
		`on("meal", "h", oops)`:                                                      "cook pan 5",
		`on("anger", "h", oops)`:                                                     "east",
		`on("trade", "h", oops)`:                                                     "shop,leave,y",
		`on("effect_end", "h", oops)`:                                                "sin,rest",
		`on("won_over", "h", oops)`:                                                  "charm,n",
	} {
		content := withMods(t, failureRules, failureScript,
			"local function always(_, change) change.chance = 100 end\nlocal function oops() error('oops') end\n"+script)
		for _, start := range []string{"fight", "duel"} {
			g, r := play(content, content.Scripts.NewRuntime(), strings.FieldsFunc(strings.Replace(lines, "fight", start, 1), func(r rune) bool { return r == ',' })...)
			if len(r.failures) == 0 || !g.Unranked || !errors.Is(g.Stopped(), io.EOF) {
				t.Errorf("%s, by %s: failures %q, stopped by %v", script, start, r.failures, g.Stopped())
			}
			for _, failure := range r.failures {
				gametest.Equal(t, script+", by "+start, failure, "mod1.lua:2: oops")
			}
		}
	}
}

func TestAMistakeInANewPlaceIsExplained(t *testing.T) {
	for script, want := range map[string]string{
		`fight_option("x", { run = function() return "win" end })`:                                              `returned "win"`,
		`fight_option("x", { odds = function() return "high" end })`:                                            `has the odds "high"`,
		`fight_option("x", { ends = "won", cost = { glod = 1 } })`:                                              `did you mean "gold"?`,
		`fight_option("x", { ends = "won", when = function(game) game:hit() end })`:                             "may not do",
		`fight_option("x", { ends = "won", when = function(game) game.data.n = 1 end })`:                        "changes game.data",
		`fight_option("x", { run = function(game) game:battle() end })`:                                         "plays a boss phase",
		`fight_option("x", { run = print, args = { { choices = { { label = "a", cost = { gold = 1 } } } } } })`: "has a cost",
		`modify("terms", "m", function(_, change) change.rating = 1 end)`:                                       "has no effect",
		`modify("terms", "m", function(_, change) change.w = 0/0 end)`:                                          "must be a number",
		`modify("terms", "m", function() return 3 end)`:                                                         "has no effect",
		`modify("terms", "m", function(game) game:roll(6) end)`:                                                 "may not do",
		`modify("terms", "m", function(game) game:odds() end)`:                                                  "set itself off",
		`formula("f", { text = "f", odds = function() return "half" end })`:                                     "a number from 0 to 100",
		`formula("f", { text = "f", odds = function(_, terms) terms.w = 1 end })`:                               "cannot change its terms",
	} {
		content := withMods(t, arenaRules, script)
		_, r := play(content, content.Scripts.NewRuntime(), "fight", "x")
		if len(r.failures) == 0 || !strings.HasPrefix(r.failures[0], "mod0.lua:1: ") || !strings.Contains(r.failures[0], want) {
			t.Errorf("%s\nfailed with %q; want %q", script, r.failures, want)
		}
	}
}

func TestAFailedOptionIsRefundedAndAFailedModifierPassedOver(t *testing.T) {
	content := withMods(t, failureRules, failureScript, `
		item("bomb", { run = function() error("oops") end })
		modify("anger", "a", function(_, change) change.amount = 50 error("oops") end)
		modify("anger", "b", function(_, change) change.amount = change.amount + 2 end)`)
	g, r := play(content, content.Scripts.NewRuntime(), "east", "bomb", "fight", "bomb")
	gametest.List(t, "failures, bombs and anger", []int{len(r.failures), g.View().Count("bomb"), g.Anger}, 3, 1, 3)
}

func TestAFailingTopicLeavesTheGameAlone(t *testing.T) {
	g := arena(t, "", `topic("lore", function() error("oops") end)`)
	for _, line := range []string{"rest", "duel"} {
		g.Do(line)
		if text := g.View().Topic("lore"); !strings.HasSuffix(text, "mod.lua:1: oops") || g.Unranked {
			t.Errorf("after %s: %q", line, text)
		}
	}
}

// Tab is not recorded, so a replay would differ if it reached the script that runs the fight.
func TestCompletionLeavesAWaitingScriptAlone(t *testing.T) {
	g := arena(t, "", `
		fight_option("bad", { run = print, args = { { choices = function() error("oops") end } } })
		fight_option("sly", { run = print, args = { { choices = function(game) game.data.n = 1 return { "a" } end } } })
		fight_option("win", { ends = "won" })`)
	g.Do("duel")
	g.Prompt.After("sly")
	g.Prompt.After("bad")
	g.Do("win")
	gametest.Equal(t, "said", said(g), "won")
	gametest.Equal(t, "mods with data", len(g.Data.Fields), 0)
	gametest.Equal(t, "prompt", g.Prompt.ID, core.PromptAction)
}
