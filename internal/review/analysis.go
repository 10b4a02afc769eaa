package review

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const (
	// usualWork is the cost of a whole game, in prompts, that the counts of play-outs are meant for. Longer games get fewer.
	usualWork = 200
	// The trial is the same at any effort, so that the effort cannot change how a game is judged. It goes on to
	// longTrial games only if the bot wins under a third of shortTrial.
	shortTrial, longTrial = 16, 160
	// leastWinRate is the chance at the start, in percent, below which choices can hardly move the chance of winning.
	leastWinRate = 10
)

// analysis is a review in progress.
type analysis struct {
	*Game
	options Options
	measure measure
	// trial is whole games that show whether the bot can play this one, how long it takes, and how often it is won.
	trial *series
	// all holds every series, marks are the points of the curve in order, and doubts are the decisions that are weighed.
	all    []*series
	marks  []mark
	doubts []*doubt
	swings []*swing
	// weighing is how many pairs of games each choice gets at first. It is 0 until the doubts have been found.
	weighing int
}

// stage is a batch of play-outs. Its plan may use the results of all earlier stages.
type stage struct {
	// share is roughly its part of the whole review's time.
	share float64
	plan  func()
}

func newAnalysis(g *Game, options Options) *analysis {
	return &analysis{Game: g, options: options, measure: byWins, trial: &series{}}
}

// stages gives a rough curve first, and then what matters most, so that a review that is stopped early is of some use.
func (a *analysis) stages() []stage {
	if a.options.BalanceOnly {
		return []stage{{0.01, a.planTrial}, {0.01, a.planLongTrial}, {0.02, a.planRoughCurve}, {0.96, a.planWeighing}}
	}
	return slices.Concat(
		[]stage{{0.005, a.planTrial}, {0.005, a.planLongTrial}, {0.04, a.planRoughCurve}, {0.42, a.planWeighing}, {0.10, a.planConfirming}},
		slices.Repeat([]stage{{0.22 / decidingRounds, a.planCloseCalls}}, decidingRounds),
		[]stage{{0.14, a.planCurve}, {0.07, a.planLuck}},
	)
}

func (a *analysis) planTrial() {
	a.trial = a.newSeries(Task{From: a.decisions[0].from, Seed: a.options.seed(trialDice, 0)})
	a.trial.wanted = shortTrial
}

func (a *analysis) planLongTrial() {
	if 3*a.trial.wins() < shortTrial {
		a.trial.wanted = max(shortTrial, longTrial*usualWork/max(usualWork, a.trial.work()))
	}
}

// games returns how many games to play where the default effort, on a game of the usual length, plays count.
func (a *analysis) games(count int) int {
	return max(2, a.options.scaled(count)*usualWork/max(usualWork, a.trial.work()))
}

func (a *analysis) newSeries(task Task) *series {
	s := &series{Task: task}
	a.all = append(a.all, s)
	return s
}

// refusal says why the game cannot be judged, as soon as that is known. Otherwise it is "".
func (a *analysis) refusal() string {
	switch {
	case len(a.decisions) == 0:
		return "No choice has been made in this game, so there is nothing to review."
	case a.trial.isUnplayable():
		return "The careful bot cannot play this adventure: its games stall, or a script fails. So it cannot judge yours."
	case a.measure == byProgress && !a.trial.showsProgress():
		return sentence("This game cannot be judged: the careful bot won {wins} of {games} games of it, and cleared no room in the rest.",
			places{"wins": a.trial.wins(), "games": len(a.trial.outcomes)})
	}
	return ""
}

func (a *analysis) report(partial bool) *Review {
	r := &Review{
		Adventure: textfile.Line(lang.Text(a.Content.Content.Rules().Adventure.Title)), Outcome: a.outcome(), Ending: a.ending,
		Measure: string(a.measure), Curve: []Point{}, Moments: []Moment{}, Partial: partial,
	}
	for _, s := range a.all {
		r.PlayOuts += len(s.outcomes)
	}
	if refusal := a.refusal(); refusal != "" {
		r.Notes = []string{lang.Shown(refusal)}
		return r
	}
	r.Caption, r.Curve, r.Moments = lang.Text(captions[a.measure]), a.curve(), a.moments()
	r.BestLuck, r.WorstLuck = a.luck()
	if a.isWeighed() {
		a.strikeBalance(r)
	}
	r.Notes = problem.Names(a.notes(r), lang.Shown)
	return r
}

var captions = map[measure]string{
	byWins:     "Chance of winning, with sound play from each point on",
	byProgress: "Share of the dungeon that sound play would get through, from each point on",
}

func (a *analysis) outcome() string {
	switch {
	case a.ending == "":
		return "unfinished"
	case a.result.Won:
		return string(core.Won)
	}
	return string(core.Lost)
}

func (a *analysis) notes(r *Review) (notes []string) {
	if a.measure == byProgress {
		notes = append(notes, sentence("The careful bot won {wins} of {games} games of this dungeon, so yours is judged by how far the party gets. A win is 100 points, and each room cleared is a share of that.",
			places{"wins": a.trial.wins(), "games": len(a.trial.outcomes)}))
	}
	switch {
	case r.Partial:
		notes = append(notes, "This review is not complete.")
	case !slices.ContainsFunc(a.doubts, func(d *doubt) bool { return !d.isPuzzle }):
		notes = append(notes, "No choice stands out: you did what the careful bot would have done.")
	case len(r.Moments) == 0 && !a.options.BalanceOnly:
		notes = append(notes, "No choice stands out: no single one cost enough to be told from chance.")
	}
	if a.file.Reloaded() {
		notes = append(notes, "The content was reloaded, so the review starts from the last reload.")
	}
	if a.file.Retry != nil {
		notes = append(notes, "This game is a retry, and the review includes the part before it.")
	}
	return notes
}
