package main

import (
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"dungeonescape/internal/env"
	"dungeonescape/internal/playout"
)

func envCommand() *cobra.Command {
	var content contentFlags
	cmd := &cobra.Command{
		Use:     "env [ADVENTURE]",
		Short:   "Hold many games for a program that searches or learns",
		Example: "  dungeon env\n  dungeon env --rules classic",
	}
	content.takesAdventure(cmd)
	content.addAssignmentTo(cmd)
	isOwned := cmd.Flags().Bool("with-parent", false, "stop as soon as the program that started this one does")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *isOwned {
			go exitWithParent(os.Getppid())
		}
		game, err := content.load()
		if err != nil {
			return err
		}
		return env.New(game, playout.New(game), runtime.GOMAXPROCS(0)).Serve(cmd.Context(), os.Stdin, stdout)
	}
	return cmd
}

// exitWithParent waits for this process to be given another parent, which happens when its own has ended.
func exitWithParent(parent int) {
	for os.Getppid() == parent {
		time.Sleep(time.Second / 4)
	}
	os.Exit(0)
}
