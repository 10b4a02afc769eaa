package scene

import (
	"slices"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// mostForOneOption bounds the lines that are tried for one option, since a script's arguments multiply.
const mostForOneOption = 400

// answersTo lists whole lines that a prompt accepts now, with one spelling for each decision.
// A line stops short, and leads to another prompt, only if it needs free text or has too many endings to list.
func answersTo(p *core.Prompt) []string {
	lines := []string{}
	for _, word := range firstWords(p) {
		var walk answerWalk
		walk.from(p, word, word)
		if walk.tried > mostForOneOption {
			walk.lines = []string{word}
		}
		lines = append(lines, walk.lines...)
	}
	if p.Amount != nil || slices.ContainsFunc(p.Options, isCancel) {
		lines = append(lines, rules.Cancel)
	}
	return lines
}

func isCancel(o core.Option) bool { return o.ID == rules.Cancel && o.Unlisted }

// firstWords lists the words to try at a prompt. It leaves out cancel, and other spellings of the same decision.
func firstWords(p *core.Prompt) (words []string) {
	if p.ID == core.PromptShop {
		return []string{core.Buy, core.Sell, core.Leave}
	}
	if a := p.Amount; a != nil {
		words = problem.Names(notableAmounts(a), strconv.Itoa)
	}
	for _, o := range p.Options {
		if !o.Unlisted {
			words = append(words, o.ID)
		}
	}
	return words
}

// notableAmounts are the least, the suggested and the most.
func notableAmounts(a *core.Amount) []int {
	amounts := []int{a.Step, a.Suggested, a.Most / a.Step * a.Step}
	slices.Sort(amounts)
	return slices.DeleteFunc(slices.Compact(amounts), func(n int) bool { return n == 0 })
}

// answerWalk gathers the accepted lines that start with one word.
type answerWalk struct {
	lines []string
	tried int
}

// from tries a line, whose last word answers p. Only that word is parsed, since the others have led to p.
func (w *answerWalk) from(p *core.Prompt, word, line string) {
	w.tried++
	if w.tried > mostForOneOption {
		return
	}
	if next := p.After(word); next != nil && !next.FreeText() {
		for _, word := range firstWords(next) {
			w.from(next, word, line+" "+word)
		}
	} else if _, _, err := p.Parse(word); err == nil {
		w.lines = append(w.lines, line)
	}
}
