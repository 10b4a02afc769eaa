package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/textfile"
)

func assignCommand() *cobra.Command {
	var (
		content contentFlags
		seed    seedFlag
	)
	cmd := &cobra.Command{
		Use:     "assign FILE",
		Short:   "Write one file that sets a game for a whole class",
		Example: "  dungeon assign lab1.assignment --rules class.toml",
		Args:    takes(1, 1, "only the file to write (--adventure names another game)"),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := content.load()
			if err != nil {
				return err
			}
			path := args[0]
			a := classroom.Assignment{Title: classroom.TitleOf(path), Seed: seed.get(), Marks: classroom.DefaultMarks(game), Game: game}
			text, err := a.Text(filepath.Base(path))
			if err == nil {
				err = scaffold.Files{path: text}.Write()
			}
			if err == nil {
				show("Wrote %s, with its marks near the top. Post it. Each student plays with:\n  dungeon --assignment %s --student ID --save mine.save", path, textfile.Quote(filepath.Base(path)))
			}
			return err
		},
	}
	content.addTo(cmd)
	seed.addTo(cmd, "make the students' seeds from `N` (default: any)")
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure to set, by `NAME`")
	return cmd
}
