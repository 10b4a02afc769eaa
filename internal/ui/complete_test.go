package ui_test

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
)

func TestComplete(t *testing.T) {
	cellar := gametest.Fresh(t, gametest.Cellar(t))
	mod := gametest.Folder(t, map[string]string{"rules.toml": "[weapons.rake]\nname = 'rake'\nprice = 1\nbonus = 0\n"})
	shop := gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}})
	for _, c := range []struct {
		content            *load.Loaded
		lines, typed, want string
	}{
		{cellar, "", "po", "ponder"},
		{cellar, "", "PO", "ponder"},
		{cellar, "", "nor", ""},
		{cellar, "", "inves", ""},
		{cellar, "", "rel", "reload"},
		{cellar, "", "move ", "east south"},
		{cellar, "", "run ", "east south"},
		{cellar, "", "go ", "east exit lever south"},
		{cellar, "", "help s", "saving score"},
		{cellar, "ponder", "/s", "/save /status"},
		{cellar, "ponder", "/r", ""},
		{cellar, "ponder no", "ex", "exit-quietly"},
		{shop, "", "buy ra", "rake rapier"},
		{shop, "", "cookware p", "pan pot"},
		{shop, "", "go", ""},
	} {
		gametest.PromptAfter(t, c.content, strings.Fields(c.lines), func(p *core.Prompt) {
			head, words := ui.Complete(p, c.typed)
			slices.Sort(words)
			if got := strings.Join(words, " "); got != c.want || head != c.typed[:strings.LastIndex(c.typed, " ")+1] {
				t.Errorf("after %q, %q completes to %q + %q, want %q", c.lines, c.typed, head, got, c.want)
			}
		})
	}
}

func TestCompletionNeverGivesAwayAnAnswer(t *testing.T) {
	cellar := gametest.Fresh(t, gametest.Cellar(t))
	gametest.PromptAfter(t, cellar, []string{"ponder"}, func(p *core.Prompt) {
		for n := range len(gametest.Solution) {
			if _, words := ui.Complete(p, gametest.Solution[:n]); words != nil {
				t.Errorf("%q completes to %q", gametest.Solution[:n], words)
			}
		}
	})
	gametest.PromptAfter(t, cellar, []string{"ponder", "no"}, func(p *core.Prompt) {
		if _, words := ui.Complete(p, ""); !slices.Contains(words, "save-the-goblin") || !slices.Contains(words, "exit-quietly") {
			t.Errorf("a menu's wrong options must be offered with its right one: %q", words)
		}
	})
}
