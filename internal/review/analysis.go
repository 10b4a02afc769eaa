package review

import (
	"fmt"
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// usualWork is the cost of a whole game, in prompts, that the counts of play-outs are meant for. Longer games get fewer.
const usualWork = 200

// analysis is a review in progress.
type analysis struct {
	*Game
	options Options
	worker  *Worker
	// all holds every series, marks are the points of the curve in order, and doubts are the choices that careful would not have made.
	all    []*series
	marks  []mark
	doubts []*doubt
	swings []*swing
	// work is the cost of a whole game. It is 0 until the first have been played.
	work int
}

// stage is a batch of play-outs. Its plan may use the results of all earlier stages.
type stage struct {
	// share is roughly its part of the whole review's time.
	share float64
	plan  func() []*series
}

func newAnalysis(g *Game, options Options) *analysis {
	return &analysis{Game: g, options: options, worker: NewWorker(g.Content)}
}

// stages gives a rough curve first, and then what matters most, so that a review that is stopped early is of some use.
func (a *analysis) stages() []stage {
	return slices.Concat(
		[]stage{{0.01, a.planTrial}, {0.02, a.planRoughCurve}, {0.15, a.planScreening}, {0.10, a.planSecondScreening}, {0.16, a.planConfirming}},
		slices.Repeat([]stage{{0.42 / decidingRounds, a.planCloseCalls}}, decidingRounds),
		[]stage{{0.10, a.planCurve}, {0.04, a.planLuck}},
	)
}

// games returns how many games to play where the default effort, on a game of the usual length, plays count.
func (a *analysis) games(count int) int {
	return max(2, a.options.scaled(count)*usualWork/max(usualWork, a.work))
}

func (a *analysis) newSeries(from core.Checkpoint, steps []Step, seed uint64) *series {
	s := &series{from: from, steps: steps, seed: seed}
	a.all = append(a.all, s)
	return s
}

// refusal says why the game cannot be judged, as soon as that is known. Otherwise it is "".
func (a *analysis) refusal() string {
	if len(a.decisions) == 0 {
		return "No choice has been made in this game, so there is nothing to review."
	}
	if len(a.marks) > 0 && a.marks[0].isUnplayable() {
		return "The careful bot cannot play this adventure: its games stall, or a script fails. So it cannot judge yours."
	}
	wins, games := 0, 0
	for _, m := range a.marks {
		if m.series != nil && 2*m.index <= len(a.decisions) {
			wins, games = wins+m.wins(), games+len(m.outcomes)
		}
	}
	if wins == 0 && len(a.marks) > 1 && len(a.marks[0].outcomes) >= a.games(gamesAtStart) {
		return fmt.Sprintf("The careful bot won none of %d games of this dungeon, so it cannot judge yours.", games)
	}
	return ""
}

func (a *analysis) report(partial bool) *Review {
	r := &Review{
		Adventure: textfile.Line(a.Content.Content.Rules().Adventure.Title), Outcome: a.outcome(), Ending: a.ending,
		Curve: []Point{}, Moments: []Moment{}, Partial: partial,
	}
	for _, s := range a.all {
		r.PlayOuts += len(s.outcomes)
	}
	if refusal := a.refusal(); refusal != "" {
		r.Notes = []string{refusal}
		return r
	}
	r.Curve, r.Moments = a.curve(), a.moments()
	r.BestLuck, r.WorstLuck = a.luck()
	if n := len(r.Curve); n > 1 && r.Curve[0].At == a.decisions[0].at && r.Curve[n-1].At == a.end.at {
		cost := a.costOfChoices()
		b := &Balance{Start: r.Curve[0].Chance, Choices: rounded(-cost.Mean), ChoicesMargin: rounded(cost.Margin())}
		b.Luck = rounded(r.Curve[n-1].Chance - b.Start - b.Choices)
		b.Summary, r.Balance = summarize(b, a.ending == ""), b
	}
	r.Notes = a.notes(r)
	return r
}

func summarize(b *Balance, unfinished bool) string {
	start, choices, end := int(math.Round(b.Start)), int(math.Round(b.Choices)), int(math.Round(b.Start+b.Luck+b.Choices))
	effect := func(points int) string {
		switch {
		case points == 0:
			return "made no difference that can be measured"
		case points == 1 || points == -1:
			return map[int]string{1: "gave you 1 point", -1: "cost you 1 point"}[points]
		case points > 0:
			return fmt.Sprintf("gave you %d points", points)
		}
		return fmt.Sprintf("cost you %d points", -points)
	}
	text := fmt.Sprintf("You began at %d%%. The dice %s, and your choices %s", start, effect(end-start-choices), effect(choices))
	if choices != 0 {
		text += fmt.Sprintf(" (±%.0f)", max(1, b.ChoicesMargin))
	}
	text += "."
	if unfinished {
		text += fmt.Sprintf(" You now stand at %d%%.", end)
	}
	return text
}

func (a *analysis) outcome() string {
	switch {
	case a.ending == "":
		return "unfinished"
	case a.won:
		return string(core.Won)
	}
	return string(core.Lost)
}

func (a *analysis) notes(r *Review) (notes []string) {
	switch {
	case r.Partial:
		notes = append(notes, "This review is not complete. A choice that it has not yet weighed counts as luck.")
	case len(a.doubts) == 0:
		notes = append(notes, "No choice stands out: you did what the careful bot would have done.")
	case len(r.Moments) == 0:
		notes = append(notes, "No choice stands out: none cost enough to be told from chance.")
	}
	if a.file.Reloaded() {
		notes = append(notes, "The content was reloaded, so the review starts from the last reload.")
	}
	if a.file.Retry != nil {
		notes = append(notes, "This game is a retry, and the review includes the part before it.")
	}
	return notes
}
