package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

// classEntries is the part of a tournament that comes from a class's download, and goes back to its gradebook.
type classEntries struct {
	grading
	title, fullMarks string
	isTrusted        bool

	fullRate  float64
	gradebook *classroom.Gradebook
	entries   *classroom.Entries
}

func (c *classEntries) addTo(cmd *cobra.Command) {
	c.addGradebookTo(cmd)
	cmd.Flags().StringVar(&c.title, "title", "", "with --canvas, the column's `NAME` (default: the assignment's title, or Tournament)")
	cmd.Flags().StringVar(&c.fullMarks, "full-marks", "100%", "the win rate that earns all of a gradebook's points, as a `PERCENT`")
	cmd.Flags().BoolVar(&c.isTrusted, "trust", false, "run a class's programs unconfined, with your own rights")
}

// isDownload reports whether a tournament's argument is a class's hand-ins: a zip, or a folder that is not one bot's.
func isDownload(word string) bool {
	info, err := os.Stat(word)
	if err != nil || !info.IsDir() {
		return err == nil && strings.EqualFold(filepath.Ext(word), ".zip")
	}
	_, err = bots.ProgramIn(word)
	return err != nil && !slices.Contains(bots.Names(), word)
}

func (c *classEntries) check(downloads []string) error {
	rate, err := percentage("--full-marks", c.fullMarks)
	c.fullRate = float64(rate) / 100
	switch {
	case err != nil:
		return err
	case rate == 0:
		return usage("--full-marks cannot be 0%%; give the win rate that earns all the points, such as 60%%")
	case (c.column != "" || c.title != "") && !c.canvas:
		return usage("--column and --title name a column of Canvas's gradebook; give --canvas too")
	case downloads == nil && (c.roster != "" || c.canvas || c.moodle):
		return usage("--roster, --canvas and --moodle are for a class; give its download too, as a zip or a folder")
	}
	return nil
}

// unpack writes the class's programs under dir. The gradebook's column is called title, unless a flag names another.
func (c *classEntries) unpack(downloads []string, dir, title string, jobs int, own ...string) (err error) {
	marking := classroom.NewTournament(cmp.Or(c.title, title), jobs)
	marking.Own = append(own, c.roster)
	c.gradebook, err = c.openRoster(marking)
	if err == nil {
		c.entries, err = marking.Unpack(downloads, dir)
	}
	return err
}

// entrants returns the programs that can be played. Each of the others is given its fault.
func (c *classEntries) entrants(ctx context.Context, limits bots.Limits) (entrants []simulate.Entrant, err error) {
	for _, p := range c.entries.Programs {
		var bot bots.Maker
		folder := p.Dir
		if c.isTrusted {
			folder = ""
		}
		if p.Fault == nil {
			bot, p.Fault = bots.HandedIn(ctx, p.File, folder, limits)
		}
		if errors.Is(p.Fault, bots.ErrCannotConfine) {
			return nil, fmt.Errorf("%w, so nothing was run. Unconfined, they could read and change all that you can; to allow that, as in a spare account, add --trust", p.Fault)
		} else if p.Fault == nil {
			entrants = append(entrants, simulate.Entrant{Name: p.Name, Bot: bot, Done: p.Record})
		}
	}
	if entrants == nil {
		_, warnings := c.entries.Grades(c.fullRate)
		printNotes(warnings)
		return nil, errors.New("the download has no program that can be played; give a zip or a folder with each student's bot.py, bot.lua or bot.cpp")
	}
	return entrants, nil
}

// finish prints the gradebook, if one was asked for, and then what the instructor must check.
func (c *classEntries) finish(isInterrupted bool) error {
	grades, warnings := c.entries.Grades(c.fullRate)
	if c.gradebook != nil && isInterrupted {
		return errors.New("the tournament was interrupted, so no gradebook is written")
	} else if c.gradebook != nil {
		return fillGradebook(c.gradebook, grades, warnings)
	}
	for _, g := range grades {
		if g.Status == classroom.Missing {
			warnings = append(warnings, fmt.Sprintf("%s handed in nothing", g.Student))
		}
	}
	printNotes(warnings)
	return nil
}
