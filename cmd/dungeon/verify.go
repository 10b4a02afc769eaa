package main

import (
	"cmp"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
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
			if err := content.checkSets(); err != nil {
				return err
			}
			rules := &givenRules{request: content.Request, loaded: map[string]*load.Loaded{}}
			class := classroom.Class{Content: rules.content}
			if seed.flag.Changed {
				class.Seed = &seed.value
			}
			rows := class.Verify(expand(paths)...)
			if len(rules.loaded) == 0 && rules.failure != nil {
				return rules.failure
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

// givenRules loads the instructor's rules once for each adventure handed in.
type givenRules struct {
	request load.Request
	loaded  map[string]*load.Loaded
	failure error
}

func (a *givenRules) content(adventure string) (*load.Loaded, error) {
	request := a.request
	request.Adventure = cmp.Or(request.Adventure, adventure)
	if a.loaded[request.Adventure] == nil {
		game, faults := load.Load(request)
		if game == nil {
			a.failure = faults
			return nil, faults
		}
		a.loaded[request.Adventure] = game
	}
	return a.loaded[request.Adventure], nil
}

func showVerdicts(verdicts []classroom.Row, csv bool) (err error) {
	rows := [][]string{{"file", "player", "adventure", "seed", "ending", "score", "legal", "notes"}}
	for _, v := range verdicts {
		legal := "yes"
		if !v.Legal {
			legal, err = "no", errReported
		}
		rows = append(rows, []string{v.File, v.Player, v.Adventure, v.Seed, v.Ending, v.Score, legal, strings.Join(v.Notes, "; ")})
	}
	return cmp.Or(showRows(rows, csv), err)
}
