package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/simulate/report"
)

type tournament struct {
	content contentFlags
	source  *gameSource
	planFlags
	json, csv bool
	html      string
}

func tournamentCommand() *cobra.Command {
	var t tournament
	cmd := &cobra.Command{
		Use:   "tournament BOT...",
		Short: "Rank programs and bots on the same seeds",
		Long: "Rank programs and bots on the same seeds.\nEach BOT is a .lua file, a program, a command in quotes, or one of random, rush and careful.\n" +
			"Programs run with your rights, and can do whatever you can. Use a spare account or a container for those that you do not trust.",
		Example: "  dungeon tournament rush careful --games 200\n  dungeon tournament rush random --rules classic --html ranks.html",
		Args:    takes(1, math.MaxInt, "one or more bots"),
		RunE:    func(_ *cobra.Command, args []string) error { return t.run(expand(args)) },
	}
	t.content.addTo(cmd)
	t.source = t.content.addAssignmentTo(cmd)
	t.planFlags.addTo(cmd, 200)
	f := cmd.Flags()
	f.StringVar(&t.content.Adventure, "adventure", "", "the adventure to play, by `NAME`")
	f.BoolVar(&t.json, "json", false, "print the ranking as one JSON object")
	f.BoolVar(&t.csv, "csv", false, "print a CSV row for each bot")
	f.StringVar(&t.html, "html", "", "also write the ranking as a page, to `FILE`")
	return cmd
}

func (t *tournament) run(names []string) error {
	if t.json && t.csv {
		return usage("--json and --csv both print to standard output; give one")
	}
	plan, err := t.withoutBot()
	if err := cmp.Or(err, htmlFile(t.html).check()); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	var entrants []simulate.Entrant
	for _, name := range names {
		bot, err := bots.Entrant(ctx, name, t.timeout)
		if err != nil {
			return usageError{err}
		}
		entrants = append(entrants, simulate.Entrant{Name: name, Bot: bot})
	}
	game, err := t.source.load()
	if err != nil {
		return err
	}
	progress := newProgress(plan.Games * len(entrants))
	plan.Each = func(simulate.Result) { progress.Step() }
	standings, err := simulate.Tournament(ctx, game, entrants, plan)
	progress.Clear()
	if err != nil {
		return err
	}
	subject := t.subject(game, t.source.rulesName())
	r := &report.Tournament{
		Adventure: subject.Adventure, Rules: subject.Rules, Seed: subject.Seed, Interrupted: ctx.Err() != nil, Changed: report.ChangedRules(game), Bots: report.Rank(standings),
	}
	switch {
	case t.json:
		err = json.NewEncoder(stdout).Encode(r)
	case t.csv:
		err = r.CSV(stdout)
	default:
		fmt.Fprint(stdout, r.Text())
	}
	return cmp.Or(err, htmlFile(t.html).write(r.HTML()))
}
