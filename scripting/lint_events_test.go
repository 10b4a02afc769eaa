package scripting_test

import (
	"strings"
	"testing"
)

func TestLintFindsWhatAHandlerDoesInVain(t *testing.T) {
	for body, want := range map[string]string{
		`event.rating = 1`:                      "setting event.rating has no effect",
		`if event.outcome == "win" then end`:    `event.outcome is never "win"; did you mean "won"?`,
		`if "win" ~= event.outcome then end`:    `event.outcome is never "win"`,
		`if event.name == "Trol" then end`:      `event.name is never "Trol"; did you mean "Troll"?`,
		`if event.name == "Troll" then end`:     "",
		`if event.outcome == "passed" then end`: "",
	} {
		content := withMods(t, "", "on('fight_end', 'h', function(game, event)\n"+body+"\nend)")
		found := content.Scripts.Lint(content.Content)
		if want == "" && len(found) > 0 || want != "" && (len(found) != 1 || !strings.HasPrefix(found[0].Error(), "mod0.lua:2: ") || !strings.Contains(found[0].Error(), want)) {
			t.Errorf("%s: got %v, want %q", body, found, want)
		}
	}
}

func TestLintKnowsEachEventsOwnFieldsUnderAnyName(t *testing.T) {
	for script, want := range map[string]string{
		`on("fight_end", "h", function(_, e) print(e.result) end)`:                                       `e has no "result"`,
		`on("meal", "h", function(_, ev) print(ev.rating) end)`:                                          `ev has no "rating"`,
		`on("fight_end", "h", function(_, event) event.ratng = 1 end)`:                                   "setting event.ratng has no effect",
		`modify("anger", "h", function(_, c) c.amout = 1 end)`:                                           `setting c.amout has no effect; did you mean "amount"?`,
		`modify("anger", "h", function(_, change) print(change.cause == "steps") end)`:                   `change.cause is never "steps"; did you mean "step"?`,
		`modify("misfortune", "h", function(_, c) print(c.id == "robery") end)`:                          `did you mean "robbery"?`,
		`local function f(event) print(event.ratng) end on("hit", "h", function(_, event) f(event) end)`: `did you mean "rating"?`,
		`on("meal", "h", function(_, e) for _, e in ipairs({}) do print(e.colour) end end)`:              "",
		`on("meal", "h", function(_, e) e.seen = true print(e.seen) end)`:                                "",
		`local function f(_, e) print(e.kg or e.rating) end on("meal", "h", f) on("hit", "h", f)`:        "",
		`modify("harm", "h", function(g, c) print(c.cause == "moves") g:hurt(1, 1, "", "moves") end)`:    "",
	} {
		content := withMods(t, "", script)
		if found := content.Scripts.Lint(content.Content); want == "" && len(found) > 0 || want != "" && (len(found) != 1 || !strings.Contains(found[0].Error(), want)) {
			t.Errorf("%s: got %v, want %q", script, found, want)
		}
	}
}
