// Package bots provides automatic players: the built-in bots, bots written in Lua, and external programs. A bot sees
// only a core.View and the prompt, and rolls its own dice rather than the game's.
package bots

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// DefaultWits is the default chance that a bot knows the solution to a puzzle.
const DefaultWits rules.Chance = 75

// Bot answers prompts, for one game at a time.
type Bot interface {
	// Start prepares the bot for a new game.
	Start(seed uint64)
	Answer(*core.Prompt) (string, error)
}

// Func is a bot that needs no preparing.
type Func func(*core.Prompt) (string, error)

// Start implements Bot.
func (Func) Start(uint64) {}

// Answer implements Bot.
func (f Func) Answer(p *core.Prompt) (string, error) { return f(p) }

// Maker creates a bot. Each goroutine that plays needs its own.
type Maker func() Bot

// Names lists the built-in bots.
func Names() []string { return []string{"random", "rush", "careful"} }

// Find returns the built-in bot with the given name, or the bot in a .lua file. others are extra names to suggest if
// there is no such bot.
func Find(name string, wits rules.Chance, others ...string) (Maker, error) {
	switch {
	case name == "random":
		return func() Bot { return &random{} }, nil
	case name == "rush":
		return func() Bot { return &rush{adventurer: adventurer{mind: mind{wits: wits}}} }, nil
	case name == "careful":
		return func() Bot { return newCareful(wits) }, nil
	case strings.HasSuffix(strings.ToLower(name), ".lua"):
		program, err := readBot(name)
		return func() Bot { return newLuaBot(program, wits, os.Stderr) }, err
	}
	if strings.ContainsAny(name, "./\\ ") {
		return nil, fmt.Errorf("there is no bot %.40q, and it is no .lua file; for a program, use --bot-command", name)
	}
	return nil, fmt.Errorf("there is no bot %.40q, and it is no .lua file; %s", name, problem.Hint(name, append(Names(), others...)))
}

// Planner is the careful bot, as play-outs use it.
type Planner interface {
	Bot
	// Reseed gives it new dice in the middle of a game, and leaves the rest of what it remembers.
	Reseed(seed uint64)
}

// Careful returns the careful bot, with its usual wits, ready for a game.
func Careful(seed uint64) Planner {
	b := newCareful(DefaultWits)
	b.Start(seed)
	return b
}

// mind is what the built-in bots share: dice, and methods for answering scripts' prompts.
type mind struct {
	dice core.Dice
	wits rules.Chance
}

func (m *mind) Start(seed uint64) { m.Reseed(seed) }

func (m *mind) Reseed(seed uint64) { m.dice = core.NewDice(seed, "bot") }

// knows rolls whether the bot knows this prompt's solution.
func (m *mind) knows(p *core.Prompt) bool { return p.Solution != "" && m.dice.Chance(m.wits) }

// puzzle returns the solution if the bot knows it, and otherwise a guess.
func (m *mind) puzzle(p *core.Prompt) string {
	if m.knows(p) {
		return p.Solution
	}
	return m.guess(p)
}

// guess picks the option with the best odds shown, or else a random one, avoiding flight if it can. At a free-text
// prompt it gives a wrong answer.
func (m *mind) guess(p *core.Prompt) string {
	if p.FreeText() {
		return m.wrongText(p)
	}
	if best := bestOdds(p); best != nil {
		return best.ID
	}
	if id := m.anyOf(p, func(o *core.Option) bool { return !o.Flees }); id != "" {
		return id
	}
	return m.anyOf(p, func(*core.Option) bool { return true })
}

func bestOdds(p *core.Prompt) (best *core.Option) {
	for i := range p.Options {
		if o := &p.Options[i]; o.HasOdds && !o.Unlisted && !o.Flees && (best == nil || o.Odds > best.Odds) {
			best = o
		}
	}
	return best
}

// anyOf returns a random listed option for which suits is true, or "" if there is none.
func (m *mind) anyOf(p *core.Prompt, suits func(*core.Option) bool) string {
	var room [16]int
	fitting := room[:0]
	for i := range p.Options {
		if o := &p.Options[i]; !o.Unlisted && suits(o) {
			fitting = append(fitting, i)
		}
	}
	if len(fitting) == 0 {
		return ""
	}
	return p.Options[fitting[m.dice.Pick(len(fitting))]].ID
}

// wrongText returns a wrong answer, as a stumped player would give. If the solution is a number, so is the answer.
func (m *mind) wrongText(p *core.Prompt) string {
	if _, err := strconv.ParseUint(p.Solution, 10, 64); err != nil {
		return [...]string{"1", "2", "12", "123", "0", "-5", "99999999999", "a turnip"}[m.dice.Pick(8)]
	}
	digits := []byte(p.Solution)
	last := len(digits) - 1
	digits[last] = '0' + (digits[last]-'0'+byte(m.dice.Roll(9)))%10
	return string(digits)
}

func offers(p *core.Prompt, id string) bool { return p.Option(id) != nil }
