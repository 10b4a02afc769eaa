package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

type tuning struct {
	content contentFlags
	planFlags
	key, rate, out string
}

func tuneCommand() *cobra.Command {
	var t tuning
	cmd := &cobra.Command{
		Use:     "tune [ADVENTURE]",
		Short:   "Find the value of a rule that gives a wanted win rate",
		Example: "  dungeon tune --vary sorcerer.anger_limit --win-rate 50% --out half.toml",
		RunE:    func(*cobra.Command, []string) error { return t.run() },
	}
	t.content.takesAdventure(cmd)
	t.planFlags.addTo(cmd, 3000)
	cmd.Flags().StringVar(&t.key, "vary", "", "the rule to change, by its `KEY`")
	cmd.Flags().StringVar(&t.rate, "win-rate", "", "the `PERCENT` of games that the bot should win")
	cmd.Flags().StringVar(&t.out, "out", "tuned.toml", "write the rules to `FILE`, which must be new")
	return cmd
}

func (t *tuning) run() error {
	t.key = strings.ToLower(t.key)
	if t.key == "" || t.rate == "" {
		return usage("tune needs both --vary and --win-rate, as in: dungeon tune --vary party.gold --win-rate 50%%")
	}
	wanted, err := percentage("--win-rate", t.rate)
	if err != nil {
		return err
	}
	game, plan, err := t.plan(&t.content)
	if err != nil {
		return err
	}
	if err := (scaffold.Files{t.out: ""}).Check(); err != nil {
		return fmt.Errorf("%w (--out names the file)", err)
	}
	ctx, stop := interruptible()
	defer stop()
	const usualTries = 10
	progress := newProgress(usualTries * plan.Games)
	plan.Each = func(simulate.Result) { progress.Step() }
	result, err := simulate.Tune(ctx, game, t.key, float64(wanted)/100, plan)
	progress.Clear()
	if ctx.Err() != nil {
		return errors.New("interrupted; no file was written")
	} else if err != nil {
		return err
	}
	subject := report.Subject{Adventure: game.Content.Rules().Adventure.ID, Rules: rulesName(t.content.Request), Bot: t.bot, Seed: plan.Seed}
	fmt.Fprintln(stdout, (&report.Report{Subject: subject, Sweep: report.SweepOf(t.key, result.Tried)}).Text())
	setting := t.key + " = " + simulate.Literal(t.key, result.Best.Value)
	got := prose.Percent(core.Chance(100 * result.Best.WinRate()))
	if !result.Found {
		return fmt.Errorf("no value of %s gets to %s; the nearest tried is %s, at %s. Vary another rule", t.key, prose.Percent(wanted), setting, got)
	}
	comment := fmt.Sprintf("# The %s bot wins %s of %d games under these rules.\n", textfile.Line(t.bot), got, plan.Games)
	if err := (scaffold.Files{t.out: comment + t.otherRules(game) + setting + "\n"}).Write(); err != nil {
		return err
	}
	show("%s wins %s. Wrote %s.", setting, got, t.out)
	return nil
}

// otherRules repeats what --rules and --set changed, so that the file stands alone.
func (t *tuning) otherRules(game *load.Loaded) string {
	var b strings.Builder
	for _, c := range game.Differences() {
		if c.Mod == "" && c.Key != t.key {
			fmt.Fprintf(&b, "%s = %s\n", c.Key, c.New.Literal())
		}
	}
	return b.String()
}
