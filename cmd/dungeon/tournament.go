package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/simulate/report"
)

// secretSeeds is how many seeds a class's is drawn from: too many for a program to learn, and few enough for JSON to keep whole.
const secretSeeds = 1e15

type tournament struct {
	content contentFlags
	planFlags
	class     classEntries
	json, csv bool
	html      string
}

func tournamentCommand() *cobra.Command {
	var t tournament
	cmd := &cobra.Command{
		Use:     "tournament BOT...",
		Short:   "Rank programs and bots on the same seeds",
		Example: "  dungeon tournament rush careful --games 200\n  dungeon tournament rush random --rules classic --html ranks.html",
		Args:    takes(1, math.MaxInt, "one or more bots"),
		RunE:    func(cmd *cobra.Command, args []string) error { return t.run(expand(args), cmd.Flag("seed").Changed) },
	}
	t.content.addTo(cmd)
	t.content.addAssignmentTo(cmd)
	t.planFlags.addTo(cmd, 200)
	t.class.addTo(cmd)
	f := cmd.Flags()
	cmd.Flag("seed").DefValue = "1, or any for a class"
	f.StringVar(&t.content.Adventure, "adventure", "", "the adventure to play, by `NAME`")
	f.BoolVar(&t.json, "json", false, "print the ranking as one JSON object")
	f.BoolVar(&t.csv, "csv", false, "print a CSV row for each bot")
	f.StringVar(&t.html, "html", "", "also write the ranking as a page, to `FILE`")
	return cmd
}

func (t *tournament) run(words []string, hasSeed bool) error {
	var names, downloads []string
	for _, word := range words {
		if isDownload(word) {
			downloads = append(downloads, word)
		} else {
			names = append(names, word)
		}
	}
	if howMany(t.json, t.csv, t.class.canvas, t.class.moodle) > 1 {
		return usage("--json, --csv, --canvas and --moodle each print to standard output; give one")
	}
	if downloads != nil && !hasSeed {
		t.seed = rand.Uint64N(secretSeeds)
	}
	plan, err := t.withoutBot()
	if err := cmp.Or(err, t.class.check(downloads), htmlFile(t.html).check()); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	var entrants []simulate.Entrant
	for _, name := range names {
		bot, err := bots.Entrant(ctx, name, t.limits)
		if err != nil {
			return usageError{err}
		}
		entrants = append(entrants, simulate.Entrant{Name: name, Bot: bot})
	}
	game, err := t.content.load()
	if err != nil {
		return err
	}
	if downloads == nil {
		return t.play(ctx, game, entrants, plan)
	}
	return t.playClass(ctx, game, downloads, entrants, plan)
}

// playClass adds a class's programs to the entrants. They are unpacked into a temporary folder.
func (t *tournament) playClass(ctx context.Context, game *load.Loaded, downloads []string, entrants []simulate.Entrant, plan simulate.Plan) error {
	dir, err := os.MkdirTemp("", "dungeon-tournament-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	dir, _ = filepath.Abs(dir) // which fails only if the working folder is gone
	title := "Tournament"
	if t.content.assignment != nil {
		title = t.content.assignment.Title
	}
	if err := t.class.unpack(downloads, dir, title, plan.Jobs, t.content.assignmentPath, t.html); err != nil {
		return err
	}
	students, err := t.class.entrants(ctx, t.limits)
	if err != nil {
		return err
	}
	if err := t.play(ctx, game, append(entrants, students...), plan); err != nil {
		return err
	}
	return t.class.finish(ctx.Err() != nil)
}

// play holds the tournament, and prints the ranking.
func (t *tournament) play(ctx context.Context, game *load.Loaded, entrants []simulate.Entrant, plan simulate.Plan) error {
	clear := showProgress(&plan, plan.Games*len(entrants))
	standings, err := simulate.Tournament(ctx, game, entrants, plan)
	clear()
	if err != nil {
		return err
	}
	subject := t.subject(game, t.content)
	subject.Interrupted = ctx.Err() != nil
	r := &report.Tournament{Subject: subject, Changed: report.ChangedRules(game), Bots: report.Rank(standings)}
	switch {
	case t.json:
		showJSON(r)
	case t.csv:
		err = r.CSV(stdout)
	case t.class.gradebook != nil: // which takes standard output
		fmt.Fprint(os.Stderr, r.Text())
	default:
		fmt.Fprint(stdout, r.Text())
	}
	return cmp.Or(err, htmlFile(t.html).write(r.HTML()))
}
