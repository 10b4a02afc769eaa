package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
)

// defaultRules names an adventure as it comes, without mods or rule files.
const defaultRules = "default"

type simulation struct {
	content contentFlags
	planFlags
	json, csv         bool
	html, sweep, keep string
	against           []string
	by                string
}

func simulateCommand() *cobra.Command {
	var s simulation
	cmd := &cobra.Command{
		Use:   "simulate [ADVENTURE]",
		Short: "Have bots play many games, and report",
		Example: "  dungeon simulate --games 2000 --bot rush\n  dungeon simulate --rules class.toml --against default\n" +
			"  dungeon simulate --games 500 --sweep party.gold=50:150:50 --html gold.html\n  dungeon simulate --games 2000 --by calling",
		RunE: func(*cobra.Command, []string) error { return s.run() },
	}
	s.content.takesAdventure(cmd)
	s.content.addAssignmentTo(cmd)
	s.planFlags.addTo(cmd, 10_000)
	s.addBotTo(cmd)
	f := cmd.Flags()
	f.BoolVar(&s.json, "json", false, "print the report as one JSON object")
	f.BoolVar(&s.csv, "csv", false, "print a CSV row for each game")
	f.StringVar(&s.html, "html", "", "also write the report as a page, to `FILE`")
	f.StringArrayVar(&s.against, "against", nil, "compare with `RULES` in place of --rules and --set: a file, a preset or default (repeatable)")
	f.StringVar(&s.sweep, "sweep", "", "chart one rule, as `key=from:to:step`")
	f.StringVar(&s.by, "by", "", "give win rates and losses for each `KIND`: relic, calling, monster or weapon")
	f.StringVar(&s.keep, "keep", "", "save a game of each ending in `DIR`")
	return cmd
}

func (s *simulation) run() error {
	s.against = slices.DeleteFunc(s.against, func(rules string) bool { return rules == "" })
	by := simulate.Split(strings.TrimSuffix(strings.ToLower(s.by), "s"))
	switch {
	case s.by != "" && !slices.Contains(simulate.Splits(), by):
		return usage("--by cannot be %.40q; %s", s.by, problem.Hint(s.by, problem.Names(simulate.Splits(), func(s simulate.Split) string { return string(s) })))
	case s.by != "" && (len(s.against) > 0 || s.sweep != "" || s.csv):
		return usage("--by splits the report of one set of rules; leave out --against, --sweep and --csv, and use --json for its figures")
	case s.json && s.csv:
		return usage("--json and --csv both print to standard output; give one")
	case len(s.against) > 0 && s.sweep != "":
		return usage("--against and --sweep are different reports; give one")
	case s.keep != "" && s.sweep != "":
		return usage("--keep saves games of one set of rules; leave out --sweep")
	}
	ctx, stop := interruptible()
	defer stop()
	game, plan, err := s.plan(ctx, s.content.load)
	if err == nil {
		err = htmlFile(s.html).check()
	}
	if err != nil {
		return err
	}
	plan.By = by
	if by != "" && by.Members(game.Content) == nil {
		return usage("these rules have no %s; leave out --by, or split by something that they have", by)
	}
	r := &report.Report{Subject: s.subject(game, s.content), Changed: report.ChangedRules(game)}
	var tally *simulate.Tally
	switch {
	case s.sweep != "":
		err = s.runSweep(ctx, game, plan, r)
	case len(s.against) > 0:
		tally, err = s.runAgainst(ctx, game, plan, r)
	default:
		finish := s.watch(&plan, "", "")
		tally, err = simulate.Run(ctx, game, plan)
		err = cmp.Or(err, finish())
	}
	if err != nil {
		return err
	}
	r.Interrupted = ctx.Err() != nil
	if tally != nil {
		r.Results = report.ResultsOf(tally)
		r.Unused, r.Unvalued = tally.Unused(game), tally.Lessons.Unvalued()
		explainStalls(tally)
	}
	if by != "" {
		r.By = report.SplitOf(by, tally, game.Content)
	}
	if err := s.present(r); err != nil || s.keep == "" {
		return err
	}
	paths, err := simulate.Keep(s.keep, s.content.Request, game, plan, tally)
	warn(fmt.Errorf("kept for dungeon replay: %s", strings.Join(paths, " ")))
	return err
}

func explainStalls(tally *simulate.Tally) {
	if g := tally.Stuck; g != nil {
		warn(fmt.Errorf("warning: the game with seed %d stalled at turn %d, where the bot's answer %.60q is refused", g.Seed, g.Turns, g.Refused))
	} else if n := tally.Endings[simulate.Stalled]; n > 0 {
		warn(fmt.Errorf("warning: %d games never ended, and count as not won; --keep DIR saves the first, to replay", n))
	}
}

// rulesName is what a report calls the game's rules.
func (c *contentFlags) rulesName() string {
	if c.assignmentPath != "" {
		return filepath.Base(c.assignmentPath)
	}
	var level []string
	if c.Level > 0 {
		level = []string{fmt.Sprint("level ", c.Level)}
	}
	return cmp.Or(strings.Join(slices.Concat(c.Mods, level, c.Rules, c.Sets), " + "), defaultRules)
}

func (s *simulation) runSweep(ctx context.Context, game *load.Loaded, plan simulate.Plan, r *report.Report) error {
	values, err := simulate.ParseRange(s.sweep)
	if err != nil {
		return usage("--sweep %v", err)
	}
	labels := problem.Names(values.Values, func(value float64) string { return fmt.Sprint(value) })
	finish := s.watch(&plan, values.Key, labels...)
	points, err := simulate.Sweep(ctx, game, values, plan)
	r.Sweep = report.SweepOf(values.Key, points)
	return cmp.Or(err, finish())
}

// runAgainst loads every set of rules before it plays any. If ctx ends early, it compares only the seeds that were played.
func (s *simulation) runAgainst(ctx context.Context, game *load.Loaded, plan simulate.Plan, r *report.Report) (*simulate.Tally, error) {
	var others []*load.Loaded
	labels := []string{r.Rules}
	for _, rules := range s.against {
		request := s.requestFor(rules, r.Adventure)
		other, faults := load.Load(request)
		if other == nil {
			return nil, faults
		}
		others, labels = append(others, other), append(labels, (&contentFlags{Request: request}).rulesName())
	}
	finish := s.watch(&plan, "rules", labels...)
	tally, comparisons, err := simulate.Compare(ctx, game, others, plan)
	for i, comparison := range comparisons {
		r.AddComparison(labels[i+1], comparison)
	}
	return tally, cmp.Or(err, finish())
}

// requestFor returns the content to load for one value of --against.
func (s *simulation) requestFor(rules, adventure string) load.Request {
	request := s.content.Request
	request.Rules, request.Sets, request.Level = []string{rules}, nil, 0
	if rules == defaultRules {
		request.Rules, request.Mods = nil, nil
	}
	// The adventure may have been chosen by an assignment, or by a mod that is now left out.
	if request.Content == "" && (rules == defaultRules || s.content.assignment != nil) {
		request.Adventure = adventure
	}
	return request
}

// watch shows a progress bar and writes the CSV while the plan is run once for each label.
// If column is not empty, each row has a column of that name for its run's label.
func (s *simulation) watch(plan *simulate.Plan, column string, labels ...string) (finish func() error) {
	progress, played := newProgress(plan.Games*len(labels)), 0
	var sheet *textfile.Sheet
	if header := report.GameColumns(); s.csv && column != "" {
		sheet = textfile.NewSheet(stdout, append(header, column)...)
	} else if s.csv {
		sheet = textfile.NewSheet(stdout, header...)
	}
	plan.Each = func(g simulate.Result) {
		progress.Step()
		if sheet == nil {
			return
		}
		row := report.GameRow(g)
		if column != "" {
			row = append(row, labels[played/s.games])
		}
		sheet.Row(row...)
		played++
	}
	return func() error {
		progress.Clear()
		if sheet != nil {
			return sheet.Close()
		}
		return nil
	}
}

func (s *simulation) present(r *report.Report) error {
	switch {
	case s.json:
		showJSON(r)
	case !s.csv:
		fmt.Fprint(stdout, r.Text())
	}
	return htmlFile(s.html).write(r.HTML())
}
