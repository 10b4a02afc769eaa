package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/report"
)

func rulesCommand() *cobra.Command {
	var (
		content        contentFlags
		diff, markdown bool
		html           string
	)
	cmd := &cobra.Command{
		Use:     "rules [ADVENTURE]",
		Short:   "Print the rules in force",
		Example: "  dungeon rules\n  dungeon rules --diff --rules hard\n  dungeon rules --markdown --rules class.toml\n  dungeon rules --assignment lab1.assignment --html handout.html",
		RunE: func(*cobra.Command, []string) error {
			if howMany(diff, markdown, html != "") > 1 {
				return usage("--diff, --markdown and --html are different reports; give one")
			}
			if err := htmlFile(html).check(); err != nil {
				return err
			}
			game, err := content.load()
			switch {
			case err != nil:
				return err
			case diff:
				showChanges(game)
			case markdown:
				fmt.Fprint(stdout, content.handoutOf(game).Markdown())
			case html != "":
				return htmlFile(html).write(content.handoutOf(game).HTML())
			default:
				fmt.Fprint(stdout, game.TOML())
			}
			return nil
		},
	}
	content.takesAdventure(cmd)
	content.addAssignmentTo(cmd)
	cmd.Flags().BoolVar(&diff, "diff", false, "only what differs from the adventure's own rules, and which file set it")
	cmd.Flags().BoolVar(&markdown, "markdown", false, "a handout for students")
	cmd.Flags().StringVar(&html, "html", "", "write the handout as a page to print, to `FILE`")
	return cmd
}

// handoutOf has the marks and how to hand in, if the game came from an assignment.
func (c *contentFlags) handoutOf(game *load.Loaded) report.Handout {
	if c.assignment != nil {
		return c.assignment.Handout(filepath.Base(c.assignmentPath))
	}
	return report.HandoutOf(game)
}

// showChanges prints TOML, so that its output is itself a rule file.
func showChanges(game *load.Loaded) {
	changes := game.Differences()
	if len(changes) == 0 {
		show("# Nothing differs from the adventure's own rules.")
	}
	for _, c := range changes {
		was := "new"
		if c.Old != nil {
			was = "was " + c.Old.Literal()
		}
		show("%s = %s  # %s", c.Key, c.New.Literal(), problem.At(c.New.File, c.New.Line, "%s", was))
	}
}
