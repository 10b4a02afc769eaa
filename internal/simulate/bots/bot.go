// Package bots plays games by itself. A bot sees only a core.View and the
// prompt, and has dice of its own.
package bots

import (
	"fmt"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
)

// DefaultWits is how often a bot knows a prompt's solution.
const DefaultWits core.Chance = 75

// Bot answers prompts, for one game at a time.
type Bot interface {
	// Start readies it for a new game.
	Start(seed uint64)
	Answer(*core.Prompt) (string, error)
}

// Maker makes a bot for each goroutine that plays.
type Maker func() Bot

// Names lists the built-in bots.
func Names() []string { return []string{"random", "rush", "careful"} }

// Find returns the built-in bot of that name, or the one in a .lua file. Others are for the hint.
func Find(name string, wits core.Chance, others ...string) (Maker, error) {
	switch {
	case name == "random":
		return func() Bot { return &random{} }, nil
	case name == "rush":
		return func() Bot { return &rush{adventurer: adventurer{mind: mind{wits: wits}}} }, nil
	case name == "careful":
		return func() Bot { return newCareful(wits) }, nil
	case strings.HasSuffix(strings.ToLower(name), ".lua"):
		return loadLuaBot(name, wits)
	}
	if strings.ContainsAny(name, "./\\ ") {
		return nil, fmt.Errorf("there is no bot %.40q, and it is no .lua file; for a program, use --bot-command", name)
	}
	return nil, fmt.Errorf("there is no bot %.40q, and it is no .lua file; %s", name, problem.Hint(name, append(Names(), others...)))
}

// mind is what all the bots share: dice, and a way with scripts' prompts.
type mind struct {
	dice core.Dice
	wits core.Chance
}

func (m *mind) Start(seed uint64) { m.dice = core.NewDice(seed, "bot") }

// knows rolls whether the bot knows this prompt's solution.
func (m *mind) knows(p *core.Prompt) bool { return p.Solution != "" && m.dice.Chance(m.wits) }

// puzzle gives the solution if it knows it, and else guesses.
func (m *mind) puzzle(p *core.Prompt) string {
	if m.knows(p) {
		return p.Solution
	}
	return m.guess(p)
}

// guess takes the best odds shown, or else anything that is not fleeing.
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

// anyOf draws evenly among the listed options that suit. It is "" if none does.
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

// wrongText is a wrong answer of the form asked for, as a stumped player gives.
func (m *mind) wrongText(p *core.Prompt) string {
	if _, err := strconv.ParseUint(p.Solution, 10, 64); err != nil {
		return [...]string{"1", "2", "12", "123", "0", "-5", "99999999999", "a turnip"}[m.dice.Pick(8)]
	}
	digits := []byte(p.Solution)
	last := len(digits) - 1
	digits[last] = '0' + (digits[last]-'0'+byte(m.dice.Roll(9)))%10
	return string(digits)
}

func option(p *core.Prompt, id string) *core.Option {
	for i := range p.Options {
		if p.Options[i].ID == id {
			return &p.Options[i]
		}
	}
	return nil
}

func offers(p *core.Prompt, id string) bool { return option(p, id) != nil }
