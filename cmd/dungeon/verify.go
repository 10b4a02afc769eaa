package main

import (
	"cmp"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/textfile"
)

func verifyCommand() *cobra.Command {
	var (
		content contentFlags
		seed    seedFlag
		csv     bool
	)
	cmd := &cobra.Command{
		Use:     "verify FILE...",
		Short:   "Replay handed-in games under your rules, and tabulate them",
		Example: "  dungeon verify game.save\n  dungeon verify --rules class.toml --seed 7 --csv ann.save bo.save",
		Args:    takes(1, math.MaxInt, "one or more saves"),
		RunE: func(_ *cobra.Command, paths []string) error {
			class := classroom.Class{Given: content.Request}
			if seed.flag.Changed {
				class.Seed = &seed.value
			}
			rows, err := class.Verify(expand(paths)...)
			if err != nil {
				return err
			}
			return showVerdicts(rows, csv)
		},
	}
	content.addTo(cmd)
	seed.addTo(cmd, "the seed `N` that the games must have used")
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure that they must be of, by `NAME`")
	cmd.Flags().BoolVar(&csv, "csv", false, "print the table as CSV")
	return cmd
}

func showVerdicts(verdicts []classroom.Row, csv bool) (err error) {
	rows := [][]string{{"file", "player", "adventure", "seed", "ending", "score", "legal", "notes"}}
	for _, v := range verdicts {
		if !v.Legal {
			err = errReported
		}
		rows = append(rows, []string{v.File, v.Player, v.Adventure, v.Seed, v.Ending, v.Score, textfile.YesOrNo(v.Legal), strings.Join(v.Notes, "; ")})
	}
	return cmp.Or(showRows(rows, csv), err)
}
