package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

func scoresCommand() *cobra.Command {
	var top int
	cmd := &cobra.Command{
		Use:     "scores [ADVENTURE]",
		Short:   "Show the scoreboard",
		Example: "  dungeon scores\n  dungeon scores maze --top 3",
		Args:    takes(0, 1, "at most the name of an adventure"),
		RunE:    func(_ *cobra.Command, args []string) error { return showScores(strings.Join(args, ""), top) },
	}
	cmd.Flags().IntVar(&top, "top", 0, "show only the best `N` of each board")
	return cmd
}

func showScores(adventure string, top int) error {
	path := store.FindHome().Scores()
	entries, damaged, err := store.ReadScores(path)
	if err != nil {
		return problem.At(path, 0, "cannot be read: %s", store.Reason(err))
	}
	for _, line := range damaged {
		warn(problem.At(path, line, "this line is damaged and was passed over; fix it or delete it"))
	}
	shown := 0
	for _, board := range store.Boards(entries) {
		if name, _, _ := strings.Cut(board[0].Board, " "); adventure != "" && name != adventure {
			continue
		}
		rows, place := [][]string{{"Place", "Score", "Leader", "Ending", "Survivors", "Turns", "Seed", "Date"}}, 0
		for i, e := range board {
			if i == 0 || e.Score < board[i-1].Score {
				place = i + 1
			}
			if top <= 0 || i < top {
				rows = append(rows, []string{
					strconv.Itoa(place), strconv.Itoa(e.Score), e.Leader, e.Cause, strconv.Itoa(e.Survivors), strconv.Itoa(e.Turns), strconv.FormatUint(e.Seed, 10), e.Date,
				})
			}
		}
		shown++
		if shown > 1 {
			show("")
		}
		show("%s", board[0].Board)
		if i := slices.IndexFunc(board, func(e store.Score) bool { return e.Mods != nil }); i >= 0 {
			show("Mods: %s", textfile.Line(strings.Join(board[i].Mods, ", ")))
		}
		showTable(rows)
	}
	if shown == 0 && len(entries) > 0 {
		show("No scores yet for %q. dungeon scores shows every board.", adventure)
	} else if shown == 0 {
		show("No scores yet. Finish a game to get one.")
	}
	return nil
}
