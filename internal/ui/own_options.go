package ui

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/ui/prose"
)

// OwnOptions takes a prompt as a Guided display is shown it. It returns the options that the Player answers itself, and
// the prompt without them, whose every option the game can parse.
func OwnOptions(shown *core.Prompt) (own []core.Option, rest *core.Prompt) {
	rest = new(*shown)
	switch {
	case shown.Text.Key == askShopOrKit:
		own, rest.Text.Key = []core.Option{{ID: kit, Label: prose.For(shown.View()).Word("label_kit")}}, "ask_shop"
	case shown.Text.Key == "ask_walk_out":
		own, rest.Options = slices.Clone(shown.Options[:1]), shown.Options[1:]
	}
	return own, rest
}
