package review

import (
	"cmp"
	"math"
	"slices"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/playout"
)

// cause is one of the things that a result is split into.
type cause int

const (
	dice cause = iota
	choices
	puzzles
)

// isWeighed reports whether every game that the balance rests on has been played.
func (a *analysis) isWeighed() bool {
	return a.weighing > 0 && !slices.ContainsFunc(a.doubts, func(d *doubt) bool { return d.games() < d.weighed })
}

// gainOf adds up what some decisions gave, however little each did. It counts only the games that every doubt gets,
// since a sum of figures that were given more games for looking large would come out wrong.
func (a *analysis) gainOf(counts func(*doubt) bool) (sum estimate) {
	for _, d := range a.doubts {
		if counts(d) {
			lead := playout.Paired(d.yours.outcomes[:d.weighed], d.usual.outcomes, a.measure.score).Estimate().Times(d.weight)
			lead.Variance *= float64(d.weighed) / float64(d.weighed-1) // a few games understate their own spread
			sum = sum.Plus(lead)
		}
	}
	if slices.ContainsFunc(a.doubts, counts) {
		sum.Variance += playout.Sample{Games: a.weighing}.Cautious(100, -100).Variance
	}
	return sum
}

// strikeBalance splits the result. Each decision gave the chance after it less the chance before it, and so did each
// roll of the dice. Every decision is counted, so what is left is the sum of the rolls, which averages 0 for any player.
func (a *analysis) strikeBalance(r *Review) {
	start, end := a.chanceIn(a.marks[0].series), a.chanceIn(a.marks[len(a.marks)-1].series)
	var parts [3]estimate
	parts[choices], parts[puzzles] = a.gainOf(func(d *doubt) bool { return !d.isPuzzle }), a.gainOf(func(d *doubt) bool { return d.isPuzzle })
	own := parts[choices].Plus(parts[puzzles])
	parts[dice] = end.Plus(start.Plus(own).Times(-1))
	b := &Balance{
		Start: rounded(start.Mean), Choices: rounded(own.Mean), Puzzles: rounded(parts[puzzles].Mean),
		LuckMargin: rounded(parts[dice].Margin()), ChoicesMargin: rounded(own.Margin()), PuzzlesMargin: rounded(parts[puzzles].Margin()),
	}
	b.Luck = rounded(rounded(end.Mean) - b.Start - b.Choices)
	// In words the figures are whole points, which also add up.
	parts[choices].Mean, parts[puzzles].Mean = math.Round(parts[choices].Mean), math.Round(parts[puzzles].Mean)
	parts[dice].Mean = math.Round(end.Mean) - math.Round(start.Mean) - parts[choices].Mean - parts[puzzles].Mean
	r.Verdict, r.Summary, r.Account = a.verdict(start, parts), a.summary(start, end, parts), a.account(parts[choices])
	if a.measure == byWins {
		r.Balance = b
	} else {
		r.Progress = b
	}
}

// effect is the sentences for what one cause did. A figure that is within its margin is not stated as a fact.
type effect struct{ gave, cost, mayHaveGiven, mayHaveCost, even string }

var effects = [...]effect{
	dice: {
		"The dice gave you {count} points (±{margin}).", "The dice cost you {count} points (±{margin}).",
		"The dice may have given you {count} points (±{margin}).", "The dice may have cost you {count} points (±{margin}).",
		"The dice came out about even (±{margin}).",
	},
	choices: {
		"Your choices gave you {count} points (±{margin}).", "Your choices cost you {count} points (±{margin}).",
		"Your choices may have given you {count} points (±{margin}).", "Your choices may have cost you {count} points (±{margin}).",
		"Your choices came out about even (±{margin}).",
	},
	puzzles: {
		"Your answers to puzzles gave you {count} points (±{margin}).", "Your answers to puzzles cost you {count} points (±{margin}).",
		"Your answers to puzzles may have given you {count} points (±{margin}).", "Your answers to puzzles may have cost you {count} points (±{margin}).",
		"Your answers to puzzles came out about even (±{margin}).",
	},
}

func (e effect) of(part estimate) string {
	switch {
	case part.Variance == 0: // there was nothing of the kind to weigh
		return ""
	case math.Abs(part.Mean) <= 1:
		return e.even
	case part.Mean > part.Margin():
		return e.gave
	case part.Mean < -part.Margin():
		return e.cost
	case part.Mean > 0:
		return e.mayHaveGiven
	}
	return e.mayHaveCost
}

func (a *analysis) summary(start, end estimate, parts [3]estimate) string {
	first, last := "You began with a chance of {count}%.", "Your chance is now {count}%."
	if a.measure == byProgress {
		first, last = "At the start, sound play would get {count}% of the way.", "You stand to get {count}% of the way."
	}
	if a.ending != "" {
		last = map[measure]string{byProgress: "You got {count}% of the way."}[a.measure]
	}
	text := sentence(first, figures(start))
	for c, part := range parts {
		text = oneLine(text, sentence(effects[c].of(part), figures(part)))
	}
	return oneLine(text, sentence(last, figures(end)))
}

// verdicts has the sentence for each cause that can decide a game, by the game's outcome.
var verdicts = map[string][3]string{
	"won":  {"Good luck won this game.", "Your choices won this game.", "Your answers to puzzles won this game."},
	"lost": {"Bad luck lost this game.", "Your choices lost this game.", "Your answers to puzzles lost this game."},
	"":     {"Luck has counted for most in this game.", "Your choices have counted for most in this game.", "Your answers to puzzles have counted for most in this game."},
}

// verdict says what decided the game. It names only a cause that is beyond its margin, and that pushed towards the result.
func (a *analysis) verdict(start estimate, parts [3]estimate) string {
	outcome, mistakes := a.outcome(), a.mistakes()
	towards, isDecided := map[string]float64{"won": 1, "lost": -1}[outcome]
	if !isDecided || a.measure == byProgress {
		outcome, towards = "", math.Copysign(1, parts[dice].Mean+parts[choices].Mean+parts[puzzles].Mean)
	}
	push := func(c cause) float64 { return towards * parts[c].Mean }
	sure := slices.DeleteFunc([]cause{dice, choices, puzzles}, func(c cause) bool { return push(c) < max(leastCost, parts[c].Margin()) })
	slices.SortStableFunc(sure, func(x, y cause) int { return cmp.Compare(push(y), push(x)) })
	var text string
	switch blundered := parts[choices].Mean < -max(leastCost, parts[choices].Margin()); {
	case outcome == "won" && blundered && start.Mean+parts[choices].Mean < 50 && slices.Contains(sure, dice):
		text = "Good luck won this game, in spite of your choices."
	case outcome == "won" && start.Mean >= 50 && (len(sure) == 0 || push(sure[0]) < start.Mean):
		text = "You began with the odds on your side, and you saw it through."
	case len(sure) == 0:
		text = "Neither luck nor your choices clearly decided this game."
	case len(sure) > 1 && 2*push(sure[1]) >= push(sure[0]) && slices.Contains(sure[:2], dice):
		text = "Luck and your own play both had a large part in this game."
	default:
		text = verdicts[outcome][sure[0]]
	}
	text = lang.Text(text)
	if len(mistakes) > 0 {
		text += " " + sentence("Your costliest choice came at turn {turn}.", places{"turn": mistakes[0].turn})
	}
	return text
}

// account lists the choices that stand out, bad and good, and then the rest together, so that they add up to the total.
func (a *analysis) account(total estimate) (entries []Share) {
	listed := slices.Concat(a.mistakes(), a.standingOut(-1))
	for _, d := range listed {
		gain := a.cost(d).Times(-1)
		total.Mean -= math.Round(gain.Mean)
		entries = append(entries, entry(gain, sentence("Turn {turn}: {played}", places{"turn": d.turn, "played": d.played.text})))
	}
	isOther := func(d *doubt) bool { return !d.isPuzzle && !slices.Contains(listed, d) }
	if len(listed) > 0 && (total.Mean != 0 || slices.ContainsFunc(a.doubts, isOther)) {
		entries = append(entries, entry(total, lang.Text("All your other choices together")))
	}
	if len(entries) < 2 {
		return nil
	}
	return entries
}

func entry(gain estimate, text string) Share {
	figure := map[bool]string{true: "{count} lost (±{margin})", false: "{count} gained (±{margin})"}[gain.Mean < 0]
	return Share{Points: math.Round(gain.Mean) + 0, Margin: rounded(gain.Margin()), Figure: sentence(figure, figures(gain)), Text: text}
}
