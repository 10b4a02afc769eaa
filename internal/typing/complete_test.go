package typing_test

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/typing"
	"dungeonescape/internal/typing/typingtest"
)

func TestComplete(t *testing.T) {
	cellar := typingtest.Load(t, typingtest.Cellar(t))
	mod := typingtest.Folder(t, map[string]string{"rules.toml": "[weapons.rake]\nname = 'rake'\nprice = 1\nbonus = 0\n"})
	shop := typingtest.Load(t, load.Request{BuiltIn: true, Mods: []string{mod}})
	for _, c := range []struct {
		content            *load.Game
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
		typingtest.PromptAfter(t, c.content, strings.Fields(c.lines), func(p *core.Prompt) {
			head, words := typing.Complete(p, c.typed)
			slices.Sort(words)
			if got := strings.Join(words, " "); got != c.want || head != c.typed[:strings.LastIndex(c.typed, " ")+1] {
				t.Errorf("after %q, %q completes to %q + %q, want %q", c.lines, c.typed, head, got, c.want)
			}
		})
	}
}

func TestCompletionNeverGivesAwayAnAnswer(t *testing.T) {
	cellar := typingtest.Load(t, typingtest.Cellar(t))
	typingtest.PromptAfter(t, cellar, []string{"ponder"}, func(p *core.Prompt) {
		for n := range len(typingtest.Solution) {
			if _, words := typing.Complete(p, typingtest.Solution[:n]); words != nil {
				t.Errorf("%q completes to %q", typingtest.Solution[:n], words)
			}
		}
	})
	typingtest.PromptAfter(t, cellar, []string{"ponder", "no"}, func(p *core.Prompt) {
		if _, words := typing.Complete(p, ""); !slices.Contains(words, "save-the-goblin") || !slices.Contains(words, "exit-quietly") {
			t.Errorf("a menu's wrong options must be offered with its right one: %q", words)
		}
	})
}
