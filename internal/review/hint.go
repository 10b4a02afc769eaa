package review

import (
	"cmp"
	"context"
	"fmt"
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
	worker := NewWorker(content)
	m, err := worker.readMenu(from)
	if err != nil {
		return nil, err
	}
	if m.refusal != "" {
		return &Hint{Text: m.words.Word(m.refusal)}, nil
	}
	seed := options.seed(hintDice, m.turn+len(from.Answers))
	var field []contender
	for _, r := range worker.rehearseAll(from, m) {
		field = append(field, contender{r, &series{from: from, steps: r.steps, seed: seed}})
	}
	switch len(field) {
	case 0:
		return &Hint{Text: m.words.Word("hint_unplayable")}, nil
	case 1:
		only := ui.Advice{Answers: field[0].answers(), Label: field[0].text}
		return &Hint{Text: m.words.Text(core.Message{Key: "hint_only", Text: only.Label}), Advice: []ui.Advice{only}}, nil
	}
	field, err = race(ctx, field, options)
	switch usual := field[0]; {
	case err != nil:
		return nil, err
	case usual.isUnplayable():
		return &Hint{Text: m.words.Word("hint_unplayable")}, nil
	case !slices.ContainsFunc(field, func(c contender) bool { return c.wins() > 0 }):
		return &Hint{Text: m.words.Text(core.Message{Key: "hint_hopeless", Count: len(usual.outcomes)})}, nil
	}
	return hintFor(m.words, ranked(field)), nil
}

// race plays the contenders in rounds, and drops the worst after each. The first is careful's own answer, which stays in, and stays first.
func race(ctx context.Context, field []contender, options Options) ([]contender, error) {
	more := min(gamesInTask/2, options.scaled(gamesInTask))
	for round := 0; ; round++ {
		var all []*series
		for _, c := range field {
			c.wanted += more
			all = append(all, c.series)
		}
		err := play(ctx, options.Runner, all, func(float64) {})
		slices.SortStableFunc(field[1:], byWins)
		if err != nil || field[0].isUnplayable() || round > 0 && isSettled(lead(field[1].series, field[0].series), round) {
			return field, err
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

func byWins(a, b contender) int { return cmp.Compare(b.wins(), a.wins()) }

// ranked puts the answer to take first, and then the next best.
func ranked(field []contender) []contender {
	if ahead := lead(field[1].series, field[0].series); ahead.Mean > 0 && ahead.Z() > overrulingZ {
		slices.SortStableFunc(field, byWins)
	}
	return field[:min(len(field), mostAdvised)]
}

func hintFor(words prose.Writer, field []contender) *Hint {
	hint, lines, tied := &Hint{}, []string{words.Word("hint_heading")}, 1
	for i, c := range field {
		chance := c.chance()
		advice := ui.Advice{Answers: c.answers(), Label: c.text, Chance: new(rounded(chance.Mean)), Margin: new(rounded(chance.Margin()))}
		if ahead := lead(field[0].series, c.series); i == tied && ahead.Mean < ahead.Margin() {
			advice.Close, tied = true, tied+1
		}
		hint.Advice = append(hint.Advice, advice)
		lines = append(lines, words.Text(core.Message{Key: "hint_line", Text: fmt.Sprintf("%.0f%%", chance.Mean), Count: int(math.Ceil(chance.Margin())), Name: c.text}))
	}
	if tied > 1 {
		lines = append(lines, words.Text(core.Message{Key: "hint_close", Count: tied}))
	}
	hint.Text = strings.Join(lines, "\n")
	return hint
}
