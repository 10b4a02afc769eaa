package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene/boards"
	"dungeonescape/internal/store"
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
		warn(lang.Problem(path, line, "this line is damaged and was passed over; fix it or delete it"))
	}
	shown := 0
	for _, board := range boards.Of(entries, load.Adventures(withInstalled(load.Request{}))) {
		if adventure != "" && board.Adventure != adventure {
			continue
		}
		rows := [][]string{{lang.Text("Place"), lang.Text("Score"), lang.Text("Leader"), lang.Text("Outcome"), lang.Text("Survivors"), lang.Text("Turns"), lang.Text("Seed"), lang.Text("Date")}}
		for i, e := range board.Entries {
			if top <= 0 || i < top {
				rows = append(rows, []string{strconv.Itoa(e.Place), strconv.Itoa(e.Score), e.Leader, e.Outcome, strconv.Itoa(e.Survivors), strconv.Itoa(e.Turns), e.Seed, e.Date})
			}
		}
		shown++
		if shown > 1 {
			show("")
		}
		show("%s", board.Name)
		showTable(rows)
	}
	if shown == 0 && len(entries) > 0 {
		show("%s", lang.Say("No scores yet for \"{adventure}\". dungeon scores shows every board.", "adventure", adventure))
	} else if shown == 0 {
		show("%s", lang.Text("No scores yet. Finish a game to get one."))
	}
	return nil
}
