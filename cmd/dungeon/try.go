package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

func tryCommand() *cobra.Command {
	var (
		content contentFlags
		shown   displayFlags
		seed    seedFlag
	)
	cmd := &cobra.Command{
		Use:     "try ID",
		Short:   "Run one misfortune, puzzle, boss phase or scripted action, and show what changed",
		Long:    "Run one misfortune, puzzle, boss phase or action on an equipped party, and show what changed.\nWhere two kinds share an id, write the kind first: puzzle:echo.",
		Example: "  dungeon try robbery\n  dungeon try toll --mod trolls --seed 3",
		Args:    takes(1, 1, "the id of one script"),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := content.load()
			if err != nil {
				return err
			}
			script, err := findScript(game, args[0])
			if err != nil {
				return err
			}
			display, done := shown.open()
			defer done()
			return check.Try(game, script, seed.get(), display)
		},
	}
	content.addTo(cmd)
	shown.addTo(cmd)
	seed.addTo(cmd, "roll the dice numbered `N` (default: any)")
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure that it belongs to, by `NAME`")
	return cmd
}

func findScript(game *load.Loaded, id string) (*scripting.Script, error) {
	var found []*scripting.Script
	var known []string
	for _, s := range game.Scripts.Scripts() {
		if s.Kind == scripting.Handler {
			continue
		}
		known = append(known, s.ID)
		if s.ID == id || string(s.Kind)+":"+s.ID == id {
			found = append(found, s)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, usage("%q is both a %s and a %s; write %[2]s:%[1]s or %[3]s:%[1]s", id, found[0].Kind, found[1].Kind)
	case slices.Contains(game.Scripts.IDs(scripting.Handler), id):
		return nil, fmt.Errorf("%q is a handler, which runs only at its event; reach it from a test with t:turn or t:fight", id)
	}
	return nil, fmt.Errorf("no script has the id %.40q (a mod's needs its --mod); %s", id, problem.Hint(id, known))
}
