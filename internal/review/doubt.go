package review

import (
	"cmp"
	"math"
	"slices"
)

const (
	// These count pairs of games, at the default effort. All the doubts share gamesToScreen, and the close calls of
	// one round share gamesToDecide.
	gamesToScreen   = 1600
	mostToScreenOne = 64
	gamesToRescreen = 96
	gamesToConfirm  = 240
	gamesToDecide   = 800

	mostRescreened = 12
	mostSuspects   = 8
	decidingRounds = 7
	mostMoments    = 5
	// A choice counts only if it is sureZ standard errors from zero, and moves the chance by leastCost points or more.
	// That is stricter than its 95% interval, because several choices are tested.
	sureZ     = 3
	leastCost = 5
)

// doubt is a decision in which the player did not do what careful would.
type doubt struct {
	*decision
	index  int
	better *rehearsal
	// The confirming games are played only for a suspect, and on other dice than those that made it one.
	screening, confirming contest
}

// contest plays what the player did and what careful would have done, on the same seeds.
type contest struct{ played, better *series }

func (a *analysis) newContest(d *doubt, purpose int) contest {
	seed := a.options.seed(purpose, d.index)
	return contest{a.newSeries(d.from, d.played.steps, seed), a.newSeries(d.from, d.better.steps, seed)}
}

func (c contest) want(more int) {
	c.played.wanted += more
	c.better.wanted += more
}

func (c contest) cost() estimate { return lead(c.better, c.played) }

func standsOut(e estimate) bool { return math.Abs(e.Z()) >= sureZ && math.Abs(e.Mean) >= leastCost }

func (d *doubt) isSuspect() bool { return d.confirming.played != nil }

// evidence is the confirming games. Until those outnumber the screening games, as in a review that is stopped early, it is the latter.
func (d *doubt) evidence() contest {
	if d.isSuspect() && len(d.confirming.played.outcomes) >= len(d.screening.played.outcomes) {
		return d.confirming
	}
	return d.screening
}

func (d *doubt) cost() estimate { return d.evidence().cost() }

// isConfirmed reports whether the choice surely mattered. Screening looks at every doubt, so it takes more to be sure by that alone.
func (d *doubt) isConfirmed() bool {
	return standsOut(d.cost()) && (d.evidence() == d.confirming || math.Abs(d.cost().Z()) >= sureZ+1)
}

// alternative returns what the player should have done, or nil if they did it or the decision cannot be judged.
func (a *analysis) alternative(d *decision) *rehearsal {
	if !d.differs || len(d.played.commands) == 0 {
		return nil
	}
	var steps []Step
	if d.isPuzzle {
		if !a.couldBeSolved(d) {
			return nil
		}
		steps = []Step{{Prompt: d.played.prompt(), Cell: d.played.steps[0].Cell, Answer: d.solution}}
	}
	if better := a.worker.rehearse(d.from, 0, steps...); better != nil && !better.sameAs(&d.played) {
		return better
	}
	return nil
}

// couldBeSolved reports whether a puzzle's solution follows from what the player was shown, so that no redeal changes it.
// A guess at anything else is luck. An unfinished game's puzzles are not judged, since one may still be waiting.
func (a *analysis) couldBeSolved(d *decision) bool {
	const redeals = 12
	if d.solution == "" || a.ending == "" {
		return false
	}
	for seed := range uint64(redeals) {
		if r := a.worker.rehearse(d.from, seed); r == nil || r.solution != d.solution {
			return false
		}
	}
	return true
}

// planScreening finds the doubts, and gives each a few games.
func (a *analysis) planScreening() []*series {
	for i, d := range a.decisions {
		if better := a.alternative(d); better != nil {
			a.doubts = append(a.doubts, &doubt{decision: d, index: i, better: better})
		}
	}
	for _, d := range a.doubts {
		d.screening = a.newContest(d, screeningDice)
		d.screening.want(a.games(min(mostToScreenOne, gamesToScreen/len(a.doubts))))
	}
	return a.all
}

// likeliest returns up to n doubts that may have mattered most, by their screening. A loss counts for more than a gain.
func (a *analysis) likeliest(n int) []*doubt {
	weight := func(d *doubt) float64 {
		cost := d.screening.cost()
		return max(cost.Mean, -cost.Mean/2) + cost.Margin()/4
	}
	doubts := slices.Clone(a.doubts)
	slices.SortStableFunc(doubts, func(a, b *doubt) int { return cmp.Compare(weight(b), weight(a)) })
	return doubts[:min(n, len(doubts))]
}

func (a *analysis) planSecondScreening() []*series {
	if len(a.doubts) > mostSuspects {
		for _, d := range a.likeliest(mostRescreened) {
			d.screening.want(a.games(gamesToRescreen))
		}
	}
	return a.all
}

func (a *analysis) planConfirming() []*series {
	for _, d := range a.likeliest(mostSuspects) {
		if cost := d.screening.cost(); math.Abs(cost.Mean)+cost.Margin() >= leastCost {
			d.confirming = a.newContest(d, confirmingDice)
			d.confirming.want(a.games(gamesToConfirm))
		}
	}
	return a.all
}

// planCloseCalls gives more games to the suspects that are nearest to counting as mistakes, on either side of that line.
// Those are the ones that another review, on other dice, would be likeliest to judge differently.
func (a *analysis) planCloseCalls() []*series {
	const mostCloseCalls, closeZ = 4, 2
	// distance is in standard errors. A choice that is over leastCost, but not yet surely over zero, is as close as can be.
	distance := func(d *doubt) float64 {
		cost := d.cost()
		if cost.Mean >= leastCost && !standsOut(cost) {
			return 0
		}
		return math.Abs(cost.Mean-leastCost) / math.Sqrt(cost.Variance)
	}
	near := slices.DeleteFunc(slices.Clone(a.doubts), func(d *doubt) bool { return !d.isSuspect() || distance(d) > closeZ })
	slices.SortStableFunc(near, func(a, b *doubt) int { return cmp.Compare(distance(a), distance(b)) })
	near = near[:min(len(near), mostCloseCalls)]
	for _, d := range near {
		d.confirming.want(a.games(gamesToDecide / max(2, len(near))))
	}
	return a.all
}

// mistakes lists the doubts that are confirmed as costly, the worst first.
func (a *analysis) mistakes() []*doubt {
	costly := slices.DeleteFunc(slices.Clone(a.doubts), func(d *doubt) bool { return !d.isConfirmed() || d.cost().Mean < 0 })
	slices.SortStableFunc(costly, func(a, b *doubt) int { return cmp.Compare(b.cost().Mean, a.cost().Mean) })
	return costly[:min(len(costly), mostMoments)]
}

// costOfChoices adds up the choices that stand out, good and bad. The others count only if they stand out together.
func (a *analysis) costOfChoices() estimate {
	var sure, rest estimate
	for _, d := range a.doubts {
		if d.isConfirmed() {
			sure = sure.Plus(d.cost())
		} else {
			rest = rest.Plus(d.cost())
		}
	}
	if standsOut(rest) {
		return sure.Plus(rest)
	}
	return sure
}

func (a *analysis) moments() []Moment {
	moments := []Moment{}
	for _, d := range a.mistakes() {
		cost := d.cost()
		moments = append(moments, Moment{
			At: d.at, Turn: d.turn, Prompt: d.played.prompt(), Played: d.played.line(), Better: d.better.line(),
			Lost: rounded(cost.Mean), Margin: rounded(cost.Margin()),
			Situation: d.situation, PlayedText: d.played.text, BetterText: d.better.text, Why: a.explain(d),
		})
	}
	return moments
}
