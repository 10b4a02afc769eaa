package simulate

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// Tally is the sum of some games. It counts equal results together, so only a paired one grows with the number of games.
type Tally struct {
	Games, Wins int
	Endings     map[string]int
	// FirstSeeds holds the first game that had each ending.
	FirstSeeds              map[string]uint64
	Turns, Score, Survivors Counts
	// Met counts the misfortunes, puzzles, boss phases and encounters, by their kind of event and then by id.
	Met map[string]map[string]int
	// Choices is keyed by the prompt's id, and then by the option's id.
	Choices map[string]map[string]Choice
	// Bought and Held count the games in which a thing was bought, or came to the party at all.
	Bought, Held map[string]int
	// Groups holds the games of each relic, calling, monster or weapon, if the plan splits them.
	Groups map[string]*Group
	// Lessons are those that the bot played by, or nil.
	Lessons *bots.Lessons
	// Stuck is the first game that stalled on a refused answer, or nil.
	Stuck *Result
	// Forfeits are the first games that a student's program lost by its own fault.
	Forfeits []Forfeit
	// Refusals is nil unless a line from a student's program was refused.
	Refusals *Refusals
	// won says which games were won, if the plan is paired.
	won []bool
}

// Refusals counts the games in which a line from a student's program was refused, and describes the first such line.
type Refusals struct {
	Games int    `json:"games"`
	Seed  uint64 `json:"seed"`
	First string `json:"first"`
}

const mostForfeits = 1000

// Forfeit is a game that a student's program lost by its own fault, such as a crash.
type Forfeit struct {
	Seed   uint64 `json:"seed"`
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

func newTally() *Tally {
	return &Tally{
		Endings: map[string]int{}, FirstSeeds: map[string]uint64{}, Turns: Counts{}, Score: Counts{}, Survivors: Counts{},
		Met:     map[string]map[string]int{core.EventMisfortune: {}, core.EventPuzzle: {}, core.EventBossPhase: {}, core.EventEncounter: {}},
		Choices: map[string]map[string]Choice{}, Bought: map[string]int{}, Held: map[string]int{}, Groups: map[string]*Group{},
	}
}

func (t *Tally) add(b *batch) {
	for _, g := range b.games {
		t.Games++
		if g.Won() {
			t.Wins++
		}
		t.Endings[g.Cause]++
		if t.Endings[g.Cause] == 1 {
			t.FirstSeeds[g.Cause] = g.Seed
		}
		if g.Refused != "" && t.Stuck == nil {
			t.Stuck = new(g)
		}
		if g.Forfeit != "" && len(t.Forfeits) < mostForfeits {
			t.Forfeits = append(t.Forfeits, Forfeit{g.Seed, g.Cause, g.Forfeit})
		}
		if g.FirstRefusal != "" {
			t.Refusals = cmp.Or(t.Refusals, &Refusals{Seed: g.Seed, First: g.FirstRefusal})
			t.Refusals.Games++
		}
		t.Turns[g.Turns]++
		t.Score[g.Score]++
		t.Survivors[g.Survivors]++
	}
	for i, shares := range b.shares {
		t.addShares(b.games[i], shares)
	}
}

// WinRate is from 0 to 1.
func (t *Tally) WinRate() float64 { return float64(t.Wins) / float64(max(1, t.Games)) }

// Interval is the 95% interval of the win rate.
func (t *Tally) Interval() [2]float64 { return playout.Wilson(t.Wins, t.Games) }

// Counts is how many games had each value of a figure.
type Counts map[int]int

// Summary describes one figure over all games.
type Summary struct {
	Mean      float64 `json:"mean"`
	Median    float64 `json:"median"`
	Deviation float64 `json:"standard_deviation"`
	Least     int     `json:"min"`
	Most      int     `json:"max"`
	Histogram []Bin   `json:"histogram"`
}

// Bin counts the games with values From to To, both included.
type Bin struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

const mostBins = 10

// Summary works through the values in order, so its rounding is always the same.
func (c Counts) Summary() Summary {
	values := slices.Sorted(maps.Keys(c))
	if len(values) == 0 {
		return Summary{Histogram: []Bin{}}
	}
	s, games := Summary{Least: values[0], Most: values[len(values)-1]}, 0
	for _, v := range values {
		games, s.Mean = games+c[v], s.Mean+float64(v)*float64(c[v])
	}
	s.Mean /= float64(games)
	width := binWidth(s.Least, s.Most)
	for from := s.Least / width * width; from <= s.Most; from += width {
		s.Histogram = append(s.Histogram, Bin{From: from, To: from + width - 1})
	}
	before := 0
	for _, v := range values {
		for _, middle := range []int{(games - 1) / 2, games / 2} {
			if before <= middle && middle < before+c[v] {
				s.Median += float64(v) / 2
			}
		}
		before += c[v]
		s.Deviation += (float64(v) - s.Mean) * (float64(v) - s.Mean) * float64(c[v])
		s.Histogram[v/width-s.Least/width].Games += c[v]
	}
	s.Deviation = math.Sqrt(s.Deviation / float64(max(1, games-1)))
	return s
}

// binWidth is the least of 1, 2, 5, 10, 20... that needs no more than mostBins.
func binWidth(least, most int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range []int{1, 2, 5} {
			if width := step * scale; most/width-least/width < mostBins {
				return width
			}
		}
	}
}
