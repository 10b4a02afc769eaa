package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store/save"
)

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
	if a.path == "" || id == "" || id == "id" || len(id) > longestID {
		return usage("an assignment takes its file and your id, as in: dungeon --assignment lab1.assignment --student 41002")
	}
	set, err := readAssignment(cmd, args, a.path)
	if err != nil {
		return err
	}
	game.Content, game.Seed, game.Assignment = set.Game, set.SeedFor(id), &save.Assignment{Title: set.Title, Seed: set.Seed, Student: id}
	warn(fmt.Errorf("%s, as student %s. It is marked out of %s: %s", set.Title, id, classroom.Points(set.Marks.Most()), set.Marks.Summary()))
	if game.NoSave {
		warn(errors.New("warning: with --no-save there will be nothing to hand in"))
	} else if game.Save == "" {
		game.Save = classroom.TitleOf(a.path) + "-" + url.QueryEscape(id) + ".save"
	}
	return nil
}

// readAssignment refuses the flags and the argument that would change its game.
func readAssignment(cmd *cobra.Command, args []string, path string) (*classroom.Assignment, error) {
	for _, name := range []string{"content", "mod", "rules", "set", "level", "monsters", "riddles", "map", "seed", "daily"} {
		if cmd.Flags().Changed(name) {
			return nil, usage("an assignment has its own rules and seed; leave out --%s", name)
		}
	}
	if len(args) > 0 {
		return nil, usage("an assignment has its own adventure; leave out %s", args[0])
	}
	return classroom.ReadAssignment(path)
}

// orAssignment lets a command that only reads rules take them from an assignment. It returns how to load them.
func (c *contentFlags) orAssignment(cmd *cobra.Command) func(args []string) (*load.Loaded, error) {
	path := cmd.Flags().String("assignment", "", "use the game that is set in `FILE`")
	return func(args []string) (*load.Loaded, error) {
		if *path == "" {
			return c.load()
		}
		set, err := readAssignment(cmd, args, *path)
		if err != nil {
			return nil, err
		}
		return set.Game, nil
	}
}
