package review

import (
	"cmp"
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/simulate/bots"
)

const (
	// These count pairs of games, at the default effort. All the doubts share gamesToWeigh, and the close calls of
	// one round share gamesToDecide.
	gamesToWeigh   = 2000
	gamesToConfirm = 240
	gamesAtPuzzle  = 100
	gamesToDecide  = 800

	mostSuspects   = 8
	decidingRounds = 7
	mostMoments    = 5
	// A choice is listed only if it is sureZ standard errors from zero, and moves the chance by leastCost points or more.
	// That is stricter than its 95% interval, because several choices are tested.
	sureZ     = 3
	leastCost = 5
)

// doubt is a decision in which the player did not do what careful would, or an answer to a puzzle.
type doubt struct {
	*decision
	index int
	// other is what careful would have done. It is nil at a puzzle.
	other *rehearsal
	// The two series play on from what the player did and from what careful would have done, on the same seeds.
	yours, usual *series
	// weight is the share of their difference that counts, and weighed is how many of their games the balance counts.
	weight  float64
	weighed int
}

func (d *doubt) games() int { return min(len(d.yours.outcomes), len(d.usual.outcomes)) }

func (d *doubt) want(games int) {
	d.yours.wanted = max(d.yours.wanted, games)
	d.usual.wanted = d.yours.wanted
}

func (a *analysis) cost(d *doubt) estimate { return a.measure.lead(d.usual, d.yours).Times(d.weight) }

func standsOut(e estimate) bool { return math.Abs(e.Z()) >= sureZ && math.Abs(e.Mean) >= leastCost }

// doubtAt returns the doubt about a decision, or nil if the player did what careful would.
func (a *analysis) doubtAt(index int) *doubt {
	d := &doubt{decision: a.decisions[index], index: index, weight: 1}
	// A guess at what a script has hidden is no mistake, so it counts as a puzzle.
	d.isPuzzle = d.isPuzzle || d.differs && d.advised != nil && a.worker.holderAt(d.from) != ""
	played := Task{From: d.from, Steps: d.played.steps, Seed: a.options.seed(weighingDice, index)}
	better := played
	switch {
	case d.truth.Solution != "":
		// An answer is right or wrong by what was really hidden. The bot would have known it only as often as its wits say.
		played.Truth, better.Truth, better.Steps = &d.truth, &d.truth, nil
		if len(played.Steps) == 1 && played.Steps[0].Answer == d.truth.Solution {
			better.Truth, d.weight = &Truth{Secrets: d.truth.Secrets}, 1-float64(bots.DefaultWits)/100
		}
	case !d.differs || len(d.played.commands) == 0:
		return nil
	default:
		d.other = a.worker.rehearse(d.from, 0, d.advised...)
		if d.other == nil || d.other.sameAs(&d.played) {
			return nil
		}
		better.Steps = d.other.steps
		// The bot gives its own answer in a fight, since it plays on better for remembering it, as when it has fled.
		// If the answer were given for it, the difference would be counted as bad luck.
		if d.other.prompt() == core.PromptFight && d.advised == nil {
			better.Steps = nil
		}
		if d.isPuzzle {
			played.Truth, better.Truth = &d.truth, &d.truth
		}
	}
	d.yours, d.usual = a.newSeries(played), a.newSeries(better)
	return d
}

// planWeighing finds the doubts, and shares the games among them by their weights.
func (a *analysis) planWeighing() {
	weights := 0.0
	for i := range a.decisions {
		if d := a.doubtAt(i); d != nil {
			a.doubts, weights = append(a.doubts, d), weights+d.weight
		}
	}
	each := min(gamesToConfirm, gamesToWeigh/max(1, weights))
	a.weighing = a.games(int(each))
	for _, d := range a.doubts {
		d.weighed = a.weighing
		if d.isPuzzle { // a puzzle is never listed, so it needs fewer games
			d.weighed = a.games(int(d.weight * min(each, gamesAtPuzzle)))
		}
		d.want(d.weighed)
	}
	a.wantAtMarks(0, gamesAtStart)
}

// suspects lists the choices that may yet be listed, the likeliest first. A loss counts for more than a gain.
func (a *analysis) suspects() []*doubt {
	line := a.leastListed()
	weight := func(d *doubt) float64 {
		cost := a.cost(d)
		return max(cost.Mean, -cost.Mean/2) + cost.Margin()/4
	}
	suspects := slices.DeleteFunc(slices.Clone(a.doubts), func(d *doubt) bool {
		cost := a.cost(d)
		return d.isPuzzle || cost.Mean+cost.Margin() < line && cost.Mean > -leastCost
	})
	slices.SortStableFunc(suspects, func(x, y *doubt) int { return cmp.Compare(weight(y), weight(x)) })
	return suspects[:min(mostSuspects, len(suspects))]
}

// leastListed is what a choice must cost to be listed, which is more than leastCost once the list is full.
func (a *analysis) leastListed() float64 {
	if mistakes := a.mistakes(); len(mistakes) == mostMoments {
		return a.cost(mistakes[mostMoments-1]).Mean
	}
	return leastCost
}

func (a *analysis) planConfirming() {
	for _, d := range a.suspects() {
		d.want(a.games(gamesToConfirm))
	}
}

// planCloseCalls gives more games to the suspects that are nearest to being listed as mistakes, on either side of that line.
// Those are the ones that another review, on other dice, would be likeliest to judge differently.
func (a *analysis) planCloseCalls() {
	const mostCloseCalls, closeZ = 4, 2
	// distance is in standard errors. A choice that is over leastCost, but not yet surely over zero, is as close as can be.
	// Most choices cost next to nothing, so one that is under the line counts as twice as far from it.
	distance := func(d *doubt) float64 {
		cost := a.cost(d)
		over := (cost.Mean - leastCost) / math.Sqrt(cost.Variance)
		if over >= 0 && !standsOut(cost) {
			return 0
		}
		return max(over, -2*over)
	}
	near := slices.DeleteFunc(a.suspects(), func(d *doubt) bool { return distance(d) > closeZ })
	slices.SortStableFunc(near, func(x, y *doubt) int { return cmp.Compare(distance(x), distance(y)) })
	near = near[:min(len(near), mostCloseCalls)]
	for _, d := range near {
		d.want(d.games() + a.games(gamesToDecide/mostCloseCalls))
	}
}

// standingOut lists the choices that surely cost something if sign is 1, or surely gave something if it is -1, the largest first.
// Every doubt gets its first games, so it takes more to be sure by those alone.
func (a *analysis) standingOut(sign float64) []*doubt {
	found := slices.DeleteFunc(slices.Clone(a.doubts), func(d *doubt) bool {
		cost := a.cost(d).Times(sign)
		return d.isPuzzle || cost.Mean < 0 || !standsOut(cost) || d.games() < a.games(gamesToConfirm) && cost.Z() < sureZ+1
	})
	slices.SortStableFunc(found, func(x, y *doubt) int { return cmp.Compare(sign*a.cost(y).Mean, sign*a.cost(x).Mean) })
	return found[:min(len(found), mostMoments)]
}

func (a *analysis) mistakes() []*doubt { return a.standingOut(1) }

func (a *analysis) moments() []Moment {
	moments := []Moment{}
	for _, d := range a.mistakes() {
		cost := a.cost(d)
		heading := figures(cost)
		heading["turn"] = d.turn
		moments = append(moments, Moment{
			At: d.at, Turn: d.turn, Prompt: d.played.prompt(), Played: d.played.line(), Better: d.other.line(),
			Lost: rounded(cost.Mean), Margin: rounded(cost.Margin()), Heading: sentence("Turn {turn} cost {count} points (±{margin})", heading),
			Situation: d.situation, PlayedText: d.played.text, BetterText: d.other.text, Why: a.explain(d),
		})
	}
	return moments
}
