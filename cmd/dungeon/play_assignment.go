package main

import (
	"errors"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/session"
)

// assignmentFlags play a game that was set for a class.
type assignmentFlags struct {
	student string
	dungeon int
}

func (a *assignmentFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.student, "student", "", "your `ID`, for an assignment")
	cmd.Flags().IntVar(&a.dungeon, "dungeon", 0, "play your dungeon `N`, of an assignment that sets several")
}

func (a *assignmentFlags) given(cmd *cobra.Command) bool {
	return cmd.Flag("assignment").Changed || cmd.Flag("student").Changed || cmd.Flag("dungeon").Changed
}

// apply sets the game's content and seed, and saves it where it is easy to find.
func (a *assignmentFlags) apply(content *contentFlags, game *session.NewGame) error {
	id := classroom.StudentID(a.student)
	if content.assignmentPath == "" || !classroom.UsableID(id) {
		return usage("%s", lang.Text("an assignment takes its file and your id, as in: dungeon --assignment lab1.assignment --student 41002"))
	}
	if _, err := content.loadAssignment("seed", "daily"); err != nil {
		return err
	}
	set := content.assignment
	switch {
	case set.Dungeons == 1 && a.dungeon != 0 && a.dungeon != 1:
		return usage("%s", lang.Text("this assignment sets one dungeon; leave out --dungeon"))
	case set.Dungeons > 1 && (a.dungeon < 1 || a.dungeon > set.Dungeons):
		return usage("%s", lang.Say("this assignment sets {count} dungeons; say which to play, from --dungeon 1 to --dungeon {count}", "count", set.Dungeons))
	}
	assigned := set.GameFor(content.assignmentPath, id, a.dungeon)
	game.Content, game.Seed, game.Assignment = assigned.Content, assigned.Seed, assigned.Assignment
	warn(errors.New(lang.Say("{title}, as student {id}{unless dungeons=1:, in dungeon {dungeon} of {dungeons}}. It is marked out of {points}: {marks}",
		"title", set.Title, "id", id, "dungeon", a.dungeon, "dungeons", set.Dungeons, "points", classroom.Points(set.Marks.Most()), "marks", set.Marks.Summary())))
	if game.NoSave {
		warn(errors.New(lang.Text("warning: with --no-save there will be nothing to hand in")))
	} else if game.Save == "" {
		game.Save = assigned.Save
	}
	return nil
}

// addAssignmentTo gives the flag --assignment to a command that has the content flags.
func (c *contentFlags) addAssignmentTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&c.assignmentPath, "assignment", "", "use the game that is set in `FILE`")
}

// loadAssignment refuses an adventure's name, the content flags and any others given here, since they would change its game.
// It accepts a mod that only rewords.
func (c *contentFlags) loadAssignment(otherFlags ...string) (game *load.Loaded, err error) {
	if c.cmd.Name() == "publish" {
		otherFlags = append(otherFlags, "mod") // a page carries the assignment's file as it is
	}
	for _, name := range append([]string{"content", "rules", "set", "level", "monsters", "riddles", "map", "adventure"}, otherFlags...) {
		if c.cmd.Flags().Changed(name) {
			return nil, usage("an assignment has its own rules and seed; leave out --%s", name)
		}
	}
	if c.Adventure != "" {
		return nil, usage("an assignment has its own adventure; leave out %s", c.Adventure)
	}
	c.assignment, err = classroom.ReadAssignment(c.assignmentPath)
	if err != nil {
		return nil, err
	}
	if c.Mods != nil {
		c.assignment.Game, err = reworded(c.assignment.Game, c.Mods)
	}
	if err != nil {
		return nil, err
	}
	return c.assignment.Game, speak(c.cmd, c.assignment.Game)
}
