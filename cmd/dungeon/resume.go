package main

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/home"
	"dungeonescape/internal/save"
	"dungeonescape/internal/session"
)

func resumeCommand() *cobra.Command {
	var (
		shown sessionFlags
		list  bool
	)
	cmd := &cobra.Command{
		Use:     "resume [FILE]",
		Short:   "Go on with the last unfinished game, or that one",
		Example: "  dungeon resume\n  dungeon resume --list",
		Args:    takes(0, 1, "at most one save"),
		RunE: func(_ *cobra.Command, args []string) error {
			if list {
				listUnfinished()
				return nil
			}
			return shown.run(func(s *session.Session) error { return s.Resume(strings.Join(args, ""), !shown.json) })
		},
	}
	shown.addTo(cmd)
	cmd.Flags().BoolVar(&list, "list", false, "list the unfinished games")
	return cmd
}

func listUnfinished() {
	rows := [][]string{{"Played", "Adventure", "Leader", "Answers", "File"}}
	for _, game := range (save.Shelf{Home: home.Find()}).Unfinished() {
		row := []string{game.Played.Format("2006-01-02 15:04"), "(unreadable)", "", "", game.Path}
		if file, err := save.Read(game.Path); err == nil {
			row[1], row[2], row[3] = file.Adventure, cmp.Or(file.Leader(), "-"), strconv.Itoa(len(file.AllAnswers()))
		}
		rows = append(rows, row)
	}
	if len(rows) == 1 {
		show("There is no unfinished game.")
		return
	}
	showTable(rows)
}
