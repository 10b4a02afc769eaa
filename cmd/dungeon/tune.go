package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

const rankingGames = 1000

type tuning struct {
	content contentFlags
	planFlags
	key, rate, out string
	rank           bool
}

func tuneCommand() *cobra.Command {
	var t tuning
	cmd := &cobra.Command{
		Use:     "tune [ADVENTURE]",
		Short:   "Find the value of a rule that gives a wanted win rate, or the rules that matter most",
		Example: "  dungeon tune --vary sorcerer.anger_limit --win-rate 50% --out half.toml\n  dungeon tune --rank --rules classic",
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := interruptible()
			defer stop()
			if !t.rank {
				return t.run(ctx)
			}
			if !cmd.Flag("games").Changed {
				t.games = rankingGames
			}
			return t.runRank(ctx)
		},
	}
	t.content.takesAdventure(cmd)
	t.planFlags.addTo(cmd, 3000)
	t.addBotTo(cmd)
	cmd.Flags().BoolVar(&t.rank, "rank", false, "list the rules that move the win rate most (on 1000 games, unless --games says)")
	cmd.Flags().StringVar(&t.key, "vary", "", "the rule to change, by its `KEY`")
	cmd.Flags().StringVar(&t.rate, "win-rate", "", "the `PERCENT` of games that the bot should win")
	cmd.Flags().StringVar(&t.out, "out", "tuned.toml", "write the rules to `FILE`, which must be new")
	return cmd
}

func (t *tuning) runRank(ctx context.Context) error {
	if t.key != "" || t.rate != "" {
		return usage("--rank tries every rule; leave out --vary and --win-rate")
	}
	game, plan, err := t.plan(ctx, t.content.load)
	if err != nil {
		return err
	}
	games := 0
	for _, round := range simulate.RankRounds(game, plan.Games) {
		games += 2 * round.Rules * round.Games
	}
	clear := showProgress(&plan, games)
	levers, failed, err := simulate.Rank(ctx, game, plan)
	clear()
	if ctx.Err() != nil {
		return errors.New("interrupted")
	} else if err == nil {
		fmt.Fprint(stdout, report.Levers(t.subject(game, t.content), levers))
	}
	if failed != nil {
		show("Not ranked, since a script fails at half or double: %s.", strings.Join(failed, ", "))
	}
	return err
}

func (t *tuning) run(ctx context.Context) error {
	t.key = strings.ToLower(t.key)
	if t.key == "" || t.rate == "" {
		return usage("tune needs both --vary and --win-rate, as in: dungeon tune --vary party.gold --win-rate 50%%")
	}
	wanted, err := percentage("--win-rate", t.rate)
	if err != nil {
		return err
	}
	game, plan, err := t.plan(ctx, t.content.load)
	if err != nil {
		return err
	}
	if err := (scaffold.Files{t.out: ""}).Check(); err != nil {
		return fmt.Errorf("%w (--out names the file)", err)
	}
	const usualTries = 4
	clear := showProgress(&plan, usualTries*plan.Games)
	result, err := simulate.Tune(ctx, game, t.key, float64(wanted)/100, plan)
	clear()
	if ctx.Err() != nil {
		return errors.New("interrupted; no file was written")
	} else if err != nil {
		return err
	}
	fmt.Fprintln(stdout, (&report.Report{Subject: t.subject(game, t.content), Sweep: report.SweepOf(t.key, result.Tried)}).Text())
	setting := t.key + " = " + simulate.Literal(t.key, result.Best.Value)
	rate := func(share float64) string { return prose.Percent(rules.Chance(100 * share)) }
	if result.Confirmed == nil {
		return fmt.Errorf("no value of %s gets to %s; the nearest tried is %s, at %s. Vary another rule", t.key, prose.Percent(wanted), setting, rate(result.Best.WinRate()))
	}
	interval := result.Confirmed.Interval()
	got := fmt.Sprintf("%s (%s to %s) of %d games on fresh seeds, from %d", rate(result.Confirmed.WinRate()), rate(interval[0]), rate(interval[1]), result.Confirmed.Games, result.ConfirmedFrom)
	if !result.Found {
		return fmt.Errorf("%s looked right, but wins %s; no file was written. Try more --games, or another rule", setting, got)
	}
	comment := fmt.Sprintf("# The %s bot wins %s, under these rules.\n", textfile.Line(cmp.Or(t.command, t.bot)), got)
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
