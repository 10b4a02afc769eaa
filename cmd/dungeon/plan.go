package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/ui/prose"
)

const (
	mostGames = 1_000_000_000
	mostJobs  = 256
	// simulationGC makes garbage collections far rarer. It costs only about 40 MB, since a simulation keeps little in memory.
	simulationGC = 1000
)

// planFlags say which games bots play.
type planFlags struct {
	games, jobs, maxTurns int
	seed                  uint64
	limits                bots.Limits
	bot, command, wits    string
	botFlag               *pflag.Flag
}

func (p *planFlags) addTo(cmd *cobra.Command, games int) {
	f := cmd.Flags()
	f.IntVar(&p.games, "games", games, "play `N` games")
	f.Uint64Var(&p.seed, "seed", 1, "start from the game numbered `N`")
	f.IntVar(&p.jobs, "jobs", 0, "play on `N` cores (default: all)")
	f.IntVar(&p.maxTurns, "max-turns", bots.DefaultMaxTurns, "count a game as stalled after `N` turns")
	f.DurationVar(&p.limits.Answer, "timeout", 2*time.Second, "the `TIME` that a program has for each answer")
	f.DurationVar(&p.limits.StartUp, "startup", time.Second, "the further `TIME` that a program has to start, in each game")
}

func (p *planFlags) addBotTo(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&p.bot, "bot", "careful", "who plays: random, rush, careful, one from a bots folder, or your own `FILE.lua`")
	f.StringVar(&p.command, "bot-command", "", "or a `COMMAND` that speaks the JSON protocol; it runs with your rights")
	f.StringVar(&p.wits, "wits", prose.Percent(bots.DefaultWits), "how often a bot knows a puzzle's answer, as a `PERCENT`")
	p.botFlag = cmd.Flag("bot")
}

func (p *planFlags) subject(game *load.Loaded, content contentFlags) report.Subject {
	return report.Subject{Adventure: game.Content.Rules().Adventure.ID, Rules: content.rulesName(), Bot: cmp.Or(p.command, p.bot), Seed: p.seed}
}

// withoutBot checks the flags, and returns a plan that has no bot yet.
func (p *planFlags) withoutBot() (simulate.Plan, error) {
	plan := simulate.Plan{Games: p.games, Seed: p.seed, Jobs: cmp.Or(p.jobs, min(runtime.GOMAXPROCS(0), mostJobs)), MaxTurns: p.maxTurns}
	if p.games < 1 || p.games > mostGames || plan.Jobs < 1 || plan.Jobs > mostJobs || p.maxTurns < 1 {
		return plan, usage("--games takes 1 to %d, --jobs 1 to %d, and --max-turns 1 or more", mostGames, mostJobs)
	}
	if p.limits.Answer < time.Millisecond || p.limits.Answer > time.Hour {
		return plan, usage("--timeout takes 1ms to 1h, such as 2s")
	}
	if p.limits.StartUp < 0 || p.limits.StartUp > time.Hour {
		return plan, usage("--startup takes 0s to 1h, such as 10s")
	}
	setGC(simulationGC)
	return plan, nil
}

// plan also loads the game, since a mod may hold the bot that is named.
func (p *planFlags) plan(ctx context.Context, loadGame func() (*load.Loaded, error)) (game *load.Loaded, plan simulate.Plan, err error) {
	plan, err = p.withoutBot()
	if err != nil {
		return nil, plan, err
	}
	if p.command != "" && p.botFlag.Changed {
		return nil, plan, usage("--bot and --bot-command each name who plays; give one")
	}
	wits, err := percentage("--wits", p.wits)
	if err != nil {
		return nil, plan, err
	}
	game, err = loadGame()
	if err != nil {
		return nil, plan, err
	}
	if p.command != "" {
		command, err := bots.ParseCommand(p.command)
		if err != nil {
			return nil, plan, usage("--bot-command: %v", err)
		}
		plan.Bot = bots.Program(ctx, command, p.limits)
		return game, plan, nil
	}
	if shipped := game.Bundle.Bot(p.bot); shipped != nil {
		plan.Bot, err = bots.FromLua(shipped.Path, shipped.Text, wits)
		return game, plan, err
	}
	plan.Bot, err = bots.Find(p.bot, wits, game.Bundle.BotNames()...)
	if err != nil && !strings.HasSuffix(strings.ToLower(p.bot), ".lua") {
		err = usageError{err}
	}
	return game, plan, err
}

// percentage reads a flag's value in the same way as a chance in a rule file.
func percentage(flag, text string) (rules.Chance, error) {
	digits, marked := strings.CutSuffix(text, "%")
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(n >= 0 && n <= 100) || !marked && strings.Contains(digits, ".") && n > 0 && n <= 1 {
		return 0, usage("%s cannot be %.40q; use a percentage from 0 to 100, such as 75%%", flag, text)
	}
	return rules.Chance(n), nil
}

// interruptible returns a context that ends at Ctrl-C, so that what has been played can be reported.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func newProgress(games int) *report.Progress {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		return report.NewProgress(os.Stderr, games)
	}
	return report.NewProgress(io.Discard, games)
}

// showProgress makes a plan count its games on a bar, and returns what takes the bar away.
func showProgress(plan *simulate.Plan, games int) (clear func()) {
	progress := newProgress(games)
	plan.Each = func(simulate.Result) { progress.Step() }
	return progress.Clear
}
