package main

import (
	"errors"

	"github.com/spf13/cobra"

	"dungeonescape/internal/modkit/check"
)

func tryCommand() *cobra.Command {
	var (
		content contentFlags
		shown   displayFlags
		seed    seedFlag
	)
	cmd := &cobra.Command{
		Use:   "try ID",
		Short: "Run one script, or fight one monster, and show what changed",
		Long: "Run one misfortune, puzzle, boss phase, action or encounter on an equipped party, and show what changed.\n" +
			"A monster is fought. A fight_option, item, calling, relic, trait or effect is tried in a fight that it applies to.\n" +
			"Where two kinds share an id, write the kind first: puzzle:echo.",
		Example: "  dungeon try robbery\n  dungeon try toll --mod trolls --seed 3\n  dungeon try monster:troll",
		Args:    takes(1, 1, "the id of one script or entry"),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := content.load()
			if err != nil {
				return err
			}
			subject, err := check.FindSubject(game, args[0])
			if errors.As(err, new(check.AmbiguousError)) {
				return usageError{err}
			}
			if err != nil {
				return err
			}
			display, done := shown.open()
			defer done()
			return check.Try(game, subject, seed.get(), display)
		},
	}
	content.addTo(cmd)
	shown.addTo(cmd)
	seed.addTo(cmd, "roll the dice numbered `N` (default: any)")
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure that it belongs to, by `NAME`")
	return cmd
}
