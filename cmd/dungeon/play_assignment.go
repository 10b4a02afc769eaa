package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/session"
)

// assignmentFlags play a game that was set for a class.
type assignmentFlags struct {
	path, student string
	dungeon       int
}

func (a *assignmentFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.path, "assignment", "", "play the game that is set in `FILE`")
	cmd.Flags().StringVar(&a.student, "student", "", "your `ID`, for an assignment")
	cmd.Flags().IntVar(&a.dungeon, "dungeon", 0, "play your dungeon `N`, of an assignment that sets several")
}

func (a *assignmentFlags) given(cmd *cobra.Command) bool {
	return cmd.Flag("assignment").Changed || cmd.Flag("student").Changed || cmd.Flag("dungeon").Changed
}

// apply sets the game's content and seed, and saves it where it is easy to find.
func (a *assignmentFlags) apply(cmd *cobra.Command, args []string, game *session.NewGame) error {
	id := classroom.StudentID(a.student)
	if a.path == "" || !classroom.UsableID(id) {
		return usage("an assignment takes its file and your id, as in: dungeon --assignment lab1.assignment --student 41002")
	}
	set, err := readAssignment(cmd, args, a.path, "seed", "daily")
	if err != nil {
		return err
	}
	which := ""
	switch {
	case set.Dungeons == 1 && a.dungeon != 0 && a.dungeon != 1:
		return usage("this assignment sets one dungeon; leave out --dungeon")
	case set.Dungeons > 1 && (a.dungeon < 1 || a.dungeon > set.Dungeons):
		return usage("this assignment sets %d dungeons; say which to play, from --dungeon 1 to --dungeon %[1]d", set.Dungeons)
	case set.Dungeons > 1:
		which = fmt.Sprintf(", in dungeon %d of %d", a.dungeon, set.Dungeons)
	}
	assigned := set.GameFor(a.path, id, a.dungeon)
	game.Content, game.Seed, game.Assignment = assigned.Content, assigned.Seed, assigned.Assignment
	warn(fmt.Errorf("%s, as student %s%s. It is marked out of %s: %s", set.Title, id, which, classroom.Points(set.Marks.Most()), set.Marks.Summary()))
	if game.NoSave {
		warn(errors.New("warning: with --no-save there will be nothing to hand in"))
	} else if game.Save == "" {
		game.Save = assigned.Save
	}
	return nil
}

// readAssignment refuses an adventure's name, the content flags and any others given here, since they would change its game.
// It accepts a mod that only rewords.
func readAssignment(cmd *cobra.Command, args []string, path string, otherFlags ...string) (*classroom.Assignment, error) {
	if cmd.Name() == "publish" {
		otherFlags = append(otherFlags, "mod") // a page carries the assignment's file as it is
	}
	for _, name := range append([]string{"content", "rules", "set", "level", "monsters", "riddles", "map", "adventure"}, otherFlags...) {
		if cmd.Flags().Changed(name) {
			return nil, usage("an assignment has its own rules and seed; leave out --%s", name)
		}
	}
	if len(args) > 0 {
		return nil, usage("an assignment has its own adventure; leave out %s", args[0])
	}
	set, err := classroom.ReadAssignment(path)
	if mods, _ := cmd.Flags().GetStringArray("mod"); err == nil && len(mods) > 0 {
		set.Game, err = reworded(set.Game, mods)
	}
	return set, err
}

// gameSource is where a command gets its game: from the content flags, or from an assignment.
type gameSource struct {
	*contentFlags
	cmd  *cobra.Command
	path string
	// assignment is set once a game has been loaded from one.
	assignment *classroom.Assignment
}

// addAssignmentTo gives the flag --assignment to a command that has the content flags.
func (c *contentFlags) addAssignmentTo(cmd *cobra.Command) *gameSource {
	source := &gameSource{contentFlags: c, cmd: cmd}
	cmd.Flags().StringVar(&source.path, "assignment", "", "use the game that is set in `FILE`")
	return source
}

// orAssignment is addAssignmentTo for a command that needs only the game. It returns how to load it.
func (c *contentFlags) orAssignment(cmd *cobra.Command) func(args []string) (*load.Loaded, error) {
	return c.addAssignmentTo(cmd).loadWith
}

// loadWith takes the command's arguments, if they name an adventure.
func (s *gameSource) loadWith(args []string) (game *load.Loaded, err error) {
	if s.path == "" {
		return s.contentFlags.load()
	}
	s.assignment, err = readAssignment(s.cmd, args, s.path)
	if err != nil {
		return nil, err
	}
	return s.assignment.Game, nil
}

func (s *gameSource) load() (*load.Loaded, error) { return s.loadWith(strings.Fields(s.Adventure)) }

// rulesName is what a report calls the game's rules.
func (s *gameSource) rulesName() string {
	if s.path != "" {
		return filepath.Base(s.path)
	}
	return rulesName(s.Request)
}
