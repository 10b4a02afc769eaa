package review

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

const (
	// roundWork is how many prompts the play-outs of one round may answer, at the default effort.
	roundWork   = 23_000
	mostRounds  = 7
	mostAdvised = 3
	// rareWins is the chance of winning, in percent, below which a hint goes by progress.
	rareWins = 3
	// probes is how many games of each answer are played to see whether they depend on what a mod may be hiding.
	probes = 16
	// Careful is usually right, so another answer goes before its own only if it leads by overrulingZ standard errors.
	// At settledZ, no more rounds are needed.
	overrulingZ = 1
	settledZ    = 2.5
)

// Hint is the best answers at a prompt.
type Hint struct {
	// Text is the hint in words. If Advice is nil, it says why there is none.
	Text string `json:"text"`
	// Advice has the answer to take first.
	Advice []ui.Advice `json:"advice"`
}

// contender is an answer that a hint weighs.
type contender struct {
	*rehearsal
	*series
}

// Advise weighs the answers at a checkpoint's prompt. Everything that it says comes from redealt copies,
// so two games that look the same get the same hint. It gives no advice at a puzzle.
func Advise(ctx context.Context, content *load.Loaded, from core.Checkpoint, options Options) (*Hint, error) {
	worker := NewWorker(content, 1)
	m, err := worker.readMenu(from)
	if err != nil {
		return nil, err
	}
	refuse := func(why core.Message) (*Hint, error) { return &Hint{Text: m.words.Text(why)}, nil }
	if m.refusal.Key != "" {
		return refuse(m.refusal)
	}
	seed := options.seed(hintDice, m.turn+len(from.Answers))
	var field []contender
	for _, r := range worker.rehearseAll(from, m) {
		field = append(field, contender{r, &series{Task: Task{From: from, Steps: r.steps, Seed: seed}}})
	}
	switch len(field) {
	case 0:
		return refuse(core.Message{Key: "hint_unplayable"})
	case 1:
		only := ui.Advice{Answers: field[0].answers(), Label: field[0].text}
		return &Hint{Text: m.words.Text(core.Message{Key: "hint_only", Text: only.Label}), Advice: []ui.Advice{only}}, nil
	}
	if m.keeper != "" {
		if matters, err := mattersToPlay(ctx, field, options); err != nil {
			return nil, err
		} else if matters {
			return refuse(core.Message{Key: "hint_hidden", Name: m.keeper})
		}
	}
	field, measure, err := race(ctx, field, options)
	switch usual := field[0]; {
	case err != nil:
		return nil, err
	case usual.isUnplayable():
		return refuse(core.Message{Key: "hint_unplayable"})
	case isHopeless(field, measure):
		return refuse(core.Message{Key: "hint_hopeless", Count: len(usual.outcomes)})
	}
	if measure.lead(field[1].series, field[0].series).Z() > overrulingZ {
		sortByScore(field, measure)
	}
	field = worthListing(field, measure)
	return hintFor(m.words, field, measure, worker.reason(from, m.attack, field, measure)), nil
}

// mattersToPlay reports whether any contender's games go differently without what scripts may have hidden in game.data.
func mattersToPlay(ctx context.Context, field []contender, options Options) (bool, error) {
	var pairs []*series
	for _, c := range field {
		with, without := &series{Task: c.Task, wanted: probes}, &series{Task: c.Task, wanted: probes}
		without.Forgets = true
		pairs = append(pairs, with, without)
	}
	err := play(ctx, options.Runner, pairs, func(float64) {})
	for pair := range slices.Chunk(pairs, 2) {
		if !slices.Equal(pair[0].outcomes, pair[1].outcomes) {
			return true, err
		}
	}
	return false, err
}

// isHopeless reports whether no contender ever wins, and none gets further than the rest.
func isHopeless(field []contender, m measure) bool {
	return !slices.ContainsFunc(field, func(c contender) bool { return c.wins() > 0 || m.lead(field[0].series, c.series).Mean != 0 })
}

// race plays the contenders in rounds, and drops the worst after each. The first is careful's own answer, which stays in, and stays first.
func race(ctx context.Context, field []contender, options Options) ([]contender, measure, error) {
	more := min(gamesInTask/2, options.scaled(gamesInTask))
	for round := 0; ; round++ {
		var all []*series
		for _, c := range field {
			c.wanted += more
			all = append(all, c.series)
		}
		err := play(ctx, options.Runner, all, func(float64) {})
		m := byProgress
		if slices.ContainsFunc(field, func(c contender) bool { return c.mean(byWins).Mean >= rareWins }) {
			m = byWins
		}
		sortByScore(field[1:], m)
		if err != nil || field[0].isUnplayable() || round > 0 && isSettled(m.lead(field[1].series, field[0].series), round) {
			return field, m, err
		}
		if round > 0 {
			field = field[:min(len(field), max(mostAdvised, (len(field)+1)/2))]
		}
		more = max(1, options.scaled(roundWork)/len(field)/field[0].work())
	}
}

// isSettled reports whether more rounds are unlikely to change the first answer, given the best challenger's lead over careful's.
// The longer a race has run, the further ahead the challenger must be to keep it going.
func isSettled(ahead estimate, round int) bool {
	z := ahead.Z()
	return round == mostRounds || z < overrulingZ*float64(round-1)/mostRounds || z > settledZ && round > 1 || ahead.Margin() < 1
}

func sortByScore(field []contender, m measure) {
	slices.SortStableFunc(field, func(a, b contender) int { return cmp.Compare(b.mean(m).Mean, a.mean(m).Mean) })
}

// worthListing returns the first contender and the next best. One that won a few more games than the first, by no more than
// chance explains, is left out: there the odds and costs have decided, and its figure would only mislead.
func worthListing(field []contender, m measure) []contender {
	if m == byProgress {
		return field[:1]
	}
	first := field[0].mean(m).Mean
	field = slices.DeleteFunc(field, func(c contender) bool { return c.mean(m).Mean > first })
	return field[:min(len(field), mostAdvised)]
}

func isClose(first, other contender) bool {
	ahead := byWins.lead(first.series, other.series)
	return ahead.Mean < ahead.Margin()
}

func hintFor(words prose.Writer, field []contender, m measure, reason core.Message) *Hint {
	hint, why := &Hint{}, words.Text(reason)
	if m == byProgress {
		why = oneLine(why, words.Word("hint_progress"))
	}
	lines := []string{words.Text(core.Message{Key: "hint_best", Text: field[0].text}), why, words.Word("hint_heading")}
	for i, c := range field {
		chance := c.mean(byWins)
		hint.Advice = append(hint.Advice, ui.Advice{
			Answers: c.answers(), Label: c.text, Chance: new(rounded(chance.Mean)), Margin: new(rounded(chance.Margin())), Close: i > 0 && isClose(field[0], c),
		})
		lines = append(lines, words.Text(core.Message{Key: "hint_line", Text: percent(whole(chance.Mean)), Count: int(math.Ceil(chance.Margin())), Name: c.text}))
	}
	hint.Advice[0].Why, hint.Text = why, strings.Join(lines, "\n")
	return hint
}
