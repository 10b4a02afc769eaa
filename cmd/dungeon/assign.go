package main

import (
	"net/url"
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store/save"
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
		Args:    takes(1, 1, "the file to write"),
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

// assignmentFlags play a game that was set for a class.
type assignmentFlags struct{ path, student string }

func (a *assignmentFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.path, "assignment", "", "play the game that is set in `FILE`")
	cmd.Flags().StringVar(&a.student, "student", "", "your `ID`, for an assignment")
}

func (a *assignmentFlags) given(cmd *cobra.Command) bool {
	return cmd.Flag("assignment").Changed || cmd.Flag("student").Changed
}

// apply sets the game's content and seed, and saves it where it is easy to find.
func (a *assignmentFlags) apply(cmd *cobra.Command, args []string, game *session.NewGame) error {
	const longestID = 100
	id := classroom.StudentID(a.student)
	if a.path == "" || id == "" || len(id) > longestID {
		return usage("an assignment takes its file and your id, as in: dungeon --assignment lab1.assignment --student 41002")
	}
	for _, name := range []string{"content", "mod", "rules", "set", "level", "monsters", "riddles", "map", "seed", "daily"} {
		if cmd.Flag(name).Changed {
			return usage("an assignment has its own rules and seed; leave out --%s", name)
		}
	}
	if len(args) > 0 {
		return usage("an assignment has its own adventure; leave out %s", args[0])
	}
	set, err := classroom.ReadAssignment(a.path)
	if err != nil {
		return err
	}
	game.Content, game.Seed, game.Assignment = set.Game, set.SeedFor(id), &save.Assignment{Title: set.Title, Seed: set.Seed, Student: id}
	if game.Save == "" && !game.NoSave {
		game.Save = classroom.TitleOf(a.path) + "-" + url.QueryEscape(id) + ".save"
	}
	return nil
}
