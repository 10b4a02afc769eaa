// Package review says how good a player's choices are, by playing redealt copies of their game to the end with the careful
// bot. [Advise] weighs the answers at one prompt, and [Game.Review] goes over a saved game. Neither knows any content by name.
//
// All the play-outs are numbered [Task]s, which a [Runner] may run anywhere and in any order. How many are run depends only
// on the effort and on earlier results, never on a clock, so the same game always gets the same hint and the same review.
package review

import (
	"cmp"
	"context"
)

// DefaultEffort is the effort of a hint, and of a review that is given none. Work grows in proportion to effort,
// and margins shrink with its square root.
const DefaultEffort = 100

// Options say how to run the play-outs. Only Runner is required.
type Options struct {
	Runner Runner
	// Effort is DefaultEffort if it is 0.
	Effort int
	// Dice chooses among independent sets of play-outs.
	Dice uint16
	// BalanceOnly plays only the games that the Balance rests on, which is the same as in a whole review.
	BalanceOnly bool
	// Progress is called as a review goes on, with the share of it that is done, from 0 to 1.
	Progress func(share float64)
	// Partial is called after each stage of a review, with what is known so far.
	Partial func(*Review)
}

// scaled returns what a count at the default effort comes to at this one. It is at least 1.
func (o Options) scaled(count int) int {
	return max(1, count*cmp.Or(o.Effort, DefaultEffort)/DefaultEffort)
}

// The purposes that have dice of their own. What one has picked out is measured again by another, so that a fluke is not counted.
const (
	curveDice = iota
	trialDice
	weighingDice
	luckDice
	hintDice
)

// seed returns the first seed of a series. Series with another purpose or another index share no seeds with it.
func (o Options) seed(purpose, index int) uint64 {
	return uint64(o.Dice)<<48 | uint64(purpose)<<44 | uint64(index)<<22
}

// Review is the verdict on a game. Its figures are points of its Measure, from 0 to 100, if the careful bot played on.
type Review struct {
	// Adventure is the adventure's title. Outcome is won, lost or unfinished, and Ending is the game's words for it.
	Adventure string `json:"adventure"`
	Outcome   string `json:"outcome"`
	Ending    string `json:"ending,omitempty"`
	// Verdict says what decided the game, and Summary gives the balance in words. Account adds up the choices.
	Verdict string  `json:"verdict,omitempty"`
	Summary string  `json:"summary,omitempty"`
	Account []Share `json:"account,omitempty"`
	// Measure is "wins", for the chance of winning. Where the bot hardly ever wins it is "progress", for how far the
	// party gets, and Progress takes the place of Balance. Both are nil if the game cannot be judged, and Notes says why.
	Measure string `json:"measure"`
	*Balance
	Progress *Balance `json:"progress,omitempty"`
	// Caption says what the curve shows.
	Caption string  `json:"caption,omitempty"`
	Curve   []Point `json:"curve"`
	// Moments are the choices that cost most, the worst first.
	Moments   []Moment `json:"moments"`
	BestLuck  *Swing   `json:"best_luck,omitempty"`
	WorstLuck *Swing   `json:"worst_luck,omitempty"`
	// Notes are sentences that a reader needs beside the figures.
	Notes []string `json:"notes,omitempty"`
	// Partial is true if the review has not run to its end.
	Partial  bool `json:"partial,omitempty"`
	PlayOuts int  `json:"play_outs"`
}

// Balance splits a result into its causes. Start, Luck and Choices add up to 100 for a win, to 0 for a loss,
// and to the present chance for an unfinished game. Each margin is a 95% interval.
type Balance struct {
	Start   float64 `json:"start"`
	Luck    float64 `json:"luck"`
	Choices float64 `json:"choices"`
	// Puzzles is the part of Choices that came from answers to puzzles.
	Puzzles       float64 `json:"puzzles"`
	LuckMargin    float64 `json:"luck_margin"`
	ChoicesMargin float64 `json:"choices_margin"`
	PuzzlesMargin float64 `json:"puzzles_margin"`
}

// Share is what one choice gave, or all the others together, in whole points. Figure says that in words.
type Share struct {
	Points float64 `json:"points"`
	Margin float64 `json:"margin"`
	Figure string  `json:"figure"`
	Text   string  `json:"text"`
}

// Point is the chance of winning after At of the save's answers. Margin is its 95% interval.
type Point struct {
	At     int     `json:"at"`
	Turn   int     `json:"turn"`
	Chance float64 `json:"chance"`
	Margin float64 `json:"margin"`
}

// Moment is a costly choice.
type Moment struct {
	At     int    `json:"at"`
	Turn   int    `json:"turn"`
	Prompt string `json:"prompt"`
	// Played and Better are commands, with semicolons between them.
	Played string `json:"played"`
	Better string `json:"better"`
	// Lost is what it cost, and Margin is the 95% interval of that.
	Lost   float64 `json:"lost"`
	Margin float64 `json:"margin"`
	// The rest is for people.
	Heading    string `json:"heading"`
	Situation  string `json:"situation"`
	PlayedText string `json:"played_text"`
	BetterText string `json:"better_text"`
	Why        string `json:"why"`
}

// Swing is a stretch of the game, from At answers to Until, in which the dice moved the chance of winning by Points.
type Swing struct {
	At     int     `json:"at"`
	Until  int     `json:"until"`
	Turn   int     `json:"turn"`
	Points float64 `json:"points"`
	Margin float64 `json:"margin"`
	// Heading and Text are for people.
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// Review judges the game. If ctx ends first, it returns what is known by then, marked as Partial, with ctx's error.
// It does the same with any other error of the Runner.
func (g *Game) Review(ctx context.Context, options Options) (*Review, error) {
	a, done := newAnalysis(g, options), 0.0
	for _, stage := range a.stages() {
		if a.refusal() != "" {
			break
		}
		stage.plan()
		err := play(ctx, options.Runner, a.all, func(share float64) {
			if options.Progress != nil {
				options.Progress(done + share*stage.share)
			}
		})
		if err != nil {
			return a.report(true), err
		}
		done += stage.share
		if options.Partial != nil {
			options.Partial(a.report(true))
		}
	}
	return a.report(false), nil
}
