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
