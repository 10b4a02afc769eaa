package ui_test

import (
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/ui"
)

func TestTabAfterThePlayersOwnOptionCompletesNothing(t *testing.T) {
	gametest.PromptAfter(t, gametest.Fresh(t, gametest.Cellar(t)), nil, func(p *core.Prompt) {
		shown := *p
		shown.Text.Key, shown.Options = "ask_walk_out", slices.Insert(slices.Clone(p.Options), 0, core.Option{ID: "x", Letter: "x"})
		_, words := ui.Complete(&shown, "x ")
		gametest.List(t, "the completions", words)
	})
}
