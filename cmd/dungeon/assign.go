package main

import (
	"fmt"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/textfile"
)

func assignCommand() *cobra.Command {
	var (
		content  contentFlags
		seed     seedFlag
		dungeons int
		counts   string
		hints    bool
	)
	cmd := &cobra.Command{
		Use:     "assign FILE",
		Short:   "Write one file that sets a game for a whole class",
		Example: "  dungeon assign lab1.assignment --rules class.toml\n  dungeon assign lab2.assignment --dungeons 3 --counts mean",
		Args:    takes(1, 1, "only the file to write (--adventure names another game)"),
		RunE: func(_ *cobra.Command, args []string) error {
			if dungeons < 1 || dungeons > classroom.MostDungeons {
				return usage("--dungeons takes 1 to %d", classroom.MostDungeons)
			}
			game, err := content.loadChecked()
			if err != nil {
				return err
			}
			path := args[0]
			a := classroom.Assignment{Title: classroom.TitleOf(path), Seed: seed.get(), Dungeons: dungeons, Hints: hints, Marks: classroom.DefaultMarks(game), Game: game}
			if !a.Marks.SetCounts(counts) {
				return usage("--counts cannot be %.40q; use best or mean", counts)
			}
			text, err := a.Text(filepath.Base(path))
			if err == nil {
				err = scaffold.Files{path: text}.Write()
			}
			if err != nil {
				return err
			}
			show("Wrote %s, with its marks near the top. Post it. Each student plays with:\n  %s", path, a.Command(filepath.Base(path)))
			show("To write their handout:\n  dungeon rules --assignment %s --html handout.html", textfile.Quote(path))
			showSpread(&a)
			return nil
		},
	}
	content.addTo(cmd)
	seed.addTo(cmd, "make the students' seeds from `N` (default: any)")
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure to set, by `NAME`")
	cmd.Flags().IntVar(&dungeons, "dungeons", 1, "set `N` dungeons for each student")
	cmd.Flags().StringVar(&counts, "counts", "best", "the `MARK` that counts, of several dungeons: best or mean")
	cmd.Flags().BoolVar(&hints, "hints", false, "let students ask for hints, and review or retry a game that is not over")
	return cmd
}

// showSpread shows how much of a mark is luck. The assignment has been written by now, so a failure here is only a warning.
func showSpread(a *classroom.Assignment) {
	// A bot that is lost in a maze would take minutes to reach the usual limit of turns in every game.
	const students, mostTurns = 100, 1000
	ctx, stop := interruptible()
	defer stop()
	rows := [][]string{{"bot", "lowest", "lower quartile", "median", "upper quartile", "highest", "mean"}}
	for _, name := range []string{"careful", "random"} {
		bot, _ := bots.Find(name, bots.DefaultWits) // both are built in
		spread, err := a.Spread(ctx, simulate.Plan{Games: students, Seed: a.Seed, Jobs: runtime.GOMAXPROCS(0), MaxTurns: mostTurns, Bot: bot})
		if err != nil {
			warn(fmt.Errorf("warning: the %s bot could not try it: %w", name, err))
			return
		}
		marks := []float64{spread.At(0), spread.At(0.25), spread.At(0.5), spread.At(0.75), spread.At(1), spread.Mean()}
		rows = append(rows, append([]string{name}, problem.Names(marks, classroom.Points)...))
	}
	show("\nThe marks out of %s that %d students would get, if they all played like one bot:", classroom.Points(a.Marks.Most()), students)
	showTable(rows)
	show("The spread within a row is luck. More --dungeons narrow it.")
}
