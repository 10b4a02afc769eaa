// Package report presents simulations: as bar charts in a terminal, as one
// HTML page, as JSON and as CSV.
package report

import (
	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/textfile"
)

// Subject is what was simulated.
type Subject struct {
	Adventure string `json:"adventure"`
	Rules     string `json:"rules"`
	// Bot is "" for a tournament.
	Bot  string `json:"bot,omitempty"`
	Seed uint64 `json:"seed"`
	// Interrupted is true if fewer games were played than asked for.
	Interrupted bool `json:"interrupted"`
}

// Report is a simulation's findings. Its exported fields are the JSON.
type Report struct {
	Subject
	*Results
	// Changed are the rules that differ from the adventure's own.
	Changed []string `json:"changed_rules,omitempty"`
	// Unused names what a mod or a rule file added, and no game touched.
	Unused []string `json:"unused,omitempty"`
	// Unvalued names the options and relics that declare nothing, and whose worth the bot could not find by trying them.
	Unvalued []string `json:"unvalued,omitempty"`
	// Comparisons has each set of rules that these were compared with, and Against is the first of them.
	Against     *Against   `json:"against,omitempty"`
	Comparisons []*Against `json:"comparisons,omitempty"`
	Sweep       *Sweep     `json:"sweep,omitempty"`
	By          *Split     `json:"by,omitempty"`
}

// Results are the figures of one set of rules.
type Results struct {
	Games       int                                   `json:"games"`
	Wins        int                                   `json:"wins"`
	WinRate     float64                               `json:"win_rate"`
	Interval    [2]float64                            `json:"win_rate_interval"`
	MeanTurns   float64                               `json:"mean_turns"`
	Endings     map[string]int                        `json:"endings"`
	Misfortunes map[string]int                        `json:"misfortunes"`
	Puzzles     map[string]int                        `json:"puzzles"`
	BossPhases  map[string]int                        `json:"boss_phases"`
	Turns       simulate.Summary                      `json:"turns"`
	Score       simulate.Summary                      `json:"score"`
	Survivors   simulate.Summary                      `json:"survivors"`
	Encounters  map[string]int                        `json:"encounters"`
	Choices     map[string]map[string]simulate.Choice `json:"choices"`
	Bought      map[string]int                        `json:"bought"`
	Forfeits    []simulate.Forfeit                    `json:"forfeits,omitempty"`
	Refusals    *simulate.Refusals                    `json:"refusals,omitempty"`
}

// Against is a second set of rules, on the same seeds.
type Against struct {
	Rules string `json:"rules"`
	*Results
	Difference         float64    `json:"difference"`
	DifferenceInterval [2]float64 `json:"difference_interval"`
	P                  float64    `json:"p_value"`
	BeyondChance       bool       `json:"beyond_chance"`
}

// Sweep is one rule at several values.
type Sweep struct {
	Key    string  `json:"key"`
	Points []Point `json:"points"`
}

// Point is one value of a sweep.
type Point struct {
	Value float64 `json:"value"`
	*Results
}

// ResultsOf sums up a tally.
func ResultsOf(t *simulate.Tally) *Results {
	turns := t.Turns.Summary()
	return &Results{
		Games: t.Games, Wins: t.Wins, WinRate: t.WinRate(), Interval: t.Interval(), MeanTurns: turns.Mean, Endings: t.Endings,
		Misfortunes: t.Met[core.EventMisfortune], Puzzles: t.Met[core.EventPuzzle], BossPhases: t.Met[core.EventBossPhase],
		Turns: turns, Score: t.Score.Summary(), Survivors: t.Survivors.Summary(),
		Encounters: t.Met[core.EventEncounter], Choices: t.Choices, Bought: t.Bought, Forfeits: t.Forfeits, Refusals: t.Refusals,
	}
}

// AddComparison adds the results of the same seeds under other rules.
func (r *Report) AddComparison(rules string, c simulate.Comparison) {
	lead := c.Lead.Estimate()
	r.Comparisons = append(r.Comparisons, &Against{rules, ResultsOf(c.Second), lead.Mean, lead.Interval(), c.P(), c.BeyondChance()})
	r.Against = r.Comparisons[0]
}

// SweepOf sums up a sweep.
func SweepOf(key string, points []simulate.Point) *Sweep {
	s := &Sweep{Key: key, Points: []Point{}}
	for _, p := range points {
		s.Points = append(s.Points, Point{p.Value, ResultsOf(p.Tally)})
	}
	return s
}

// ChangedRules lists what the mods, rule files and settings did to an adventure.
func ChangedRules(game *load.Loaded) (lines []string) {
	for _, c := range game.Differences() {
		line := c.Key + " = " + textfile.Excerpt(c.New.Literal())
		if c.Old != nil {
			line += ", was " + textfile.Excerpt(c.Old.Literal())
		}
		lines = append(lines, line)
	}
	return lines
}
