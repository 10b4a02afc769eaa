package scripting_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/scripting"
)

func TestAnAnswerMeansWhatTheMenuShows(t *testing.T) {
	const dear = `cost = { gold = 999 }`
	for options, answers := range map[string]string{
		`"2", "5", "8"`:                        "2=1 5=2 8=3 a=1 c=3",
		`3, 2, 1`:                              "1=3 2=2 3=1",
		`0, 1`:                                 "0=1 1=2",
		`10, 20`:                               "10=1 20=2 1=1 2=2",
		`"2 gold", "1 gem"`:                    "2_gold=1 1_gem=2 1=1",
		`"2", "x", "a cat"`:                    "a=1 a_cat=3",
		`"2", "2"`:                             "2=1 b=2",
		`"2", "c", "a"`:                        "2=1 a=1 b=2 c=3",
		`{ label = 10, ` + dear + ` }, 20, 30`: "20=2 30=3 b=2 c=3",
		`{ label = "x", ` + dear + ` }, "2", "y"`:            "2=2 c=3",
		`{ label = "x", ` + dear + ` }, "same", "same", "y"`: "b=2 c=3 d=4",
		`{ label = "x", ` + dear + ` }, "y", "z"`:            "1=2 2=3",
	} {
		content := withMods(t, "", asAction(`print(game:choose("?", { `+options+` }))`))
		for pair := range strings.FieldsSeq(answers) {
			typed, want, _ := strings.Cut(pair, "=")
			typed = strings.ReplaceAll(typed, "_", " ")
			first, journal := &reader{lines: []string{"x", typed}}, &recorder{}
			_, _ = core.New(content.Content, core.Setup{Player: first, Scripts: content.Scripts.NewRuntime(), Journal: journal}).Play()
			gametest.List(t, options+" answered "+typed, first.said, want)
			_, again := play(content, content.Scripts.NewRuntime(), journal.answers...)
			gametest.List(t, options+" replayed", again.said, want)
		}
	}
}

func TestANumberAsAnArgumentIsItsLabelSinceRevision2(t *testing.T) {
	content := withMods(t, "", `action("go_to", { args = { { choices = { 2, 5, 8 } } }, run = function(_, _, cave) print(cave) end })`)
	for revision, want := range map[int]string{1: "5", 2: "2"} {
		r := &reader{lines: []string{"go_to 2", "go_to", "2"}}
		_, _ = core.New(content.Content, core.Setup{Player: r, Scripts: content.Scripts.NewRuntime(), Revision: revision}).Play()
		gametest.List(t, "caves", r.said, want, want)
	}
}

func TestAStartHandlerMayAskInAModsTests(t *testing.T) {
	content := withMods(t, "", `on("start", "class", function(game) game.data.class = game:choose("?", { "mage", "thief" }) end)`)
	results, err := content.Scripts.RunTests(scripting.Source{Mod: "mod0", File: "t.lua", Text: `
		test("empty", function() end)
		test("first", function(game, t) t:equal(game.data.class, 1) end)
		test("chosen", function(game, t) t:start("thief") t:equal(game.data.class, 2) end)`},
		content.Content, func(core.View, core.Event) string { return "" })
	if err != nil || len(results) != 3 {
		t.Fatal(results, err)
	}
	for _, result := range results {
		gametest.Equal(t, result.Name, result.Err, nil)
	}
}
