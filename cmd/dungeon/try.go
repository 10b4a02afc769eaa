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
		Use:     "try ID",
		Short:   "Run one script, monster or riddle, and show what changed",
		Example: "  dungeon try robbery\n  dungeon try toll --mod trolls --seed 3\n  dungeon try monster:troll\n  dungeon try riddle:candle",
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
