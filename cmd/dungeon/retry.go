package main

import (
	"github.com/spf13/cobra"

	"dungeonescape/internal/session"
)

func retryCommand() *cobra.Command {
	var (
		shown sessionFlags
		seed  seedFlag
		at    int
		name  string
	)
	cmd := &cobra.Command{
		Use:     "retry SAVE --at N",
		Short:   "Play on from a moment of a saved game, with fresh dice and unranked",
		Example: "  dungeon retry game.save --at 0",
		Args:    takes(1, 1, "one save"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flag("at").Changed || at < 0 {
				return usage("say where to play on from with --at, a number of answers from 0 up; dungeon review lists the moments")
			}
			file, err := saveToStudy(args[0])
			if err != nil {
				return err
			}
			return shown.run(func(s *session.Session) error { return s.Retry(file, at, seed.get(), name, !shown.json) })
		},
	}
	shown.addTo(cmd)
	seed.addTo(cmd, "draw the fresh dice from the seed `N` (default: any)")
	cmd.Flags().IntVar(&at, "at", 0, "play on after `N` of the save's answers")
	cmd.Flags().StringVar(&name, "save", "", "save the new game in `FILE`, not in your home folder")
	return cmd
}
