package ui

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
)

// Advice is one of the answers that a hint weighs.
type Advice struct {
	// Answers are the lines that carry it out, one for each prompt, such as the steps of a journey.
	Answers []string `json:"answers"`
	Label   string   `json:"label"`
	// Chance is the chance of winning the game, in percent, and Margin is its 95% interval.
	// Both are nil if there was nothing to compare this with.
	Chance *float64 `json:"chance,omitempty"`
	Margin *float64 `json:"margin,omitempty"`
	// Why is the reason to take it, in words. Only the first has one.
	Why string `json:"why,omitempty"`
	// Close is true if it cannot be told apart from the first.
	Close bool `json:"close,omitempty"`
}

// Adviser is a Display that takes a hint as data beside its words. Any other Display gets the words as a note.
type Adviser interface {
	Advise(text string, advice []Advice)
}

// ShowHint shows a hint on any Display.
func ShowHint(d Display, text string, advice []Advice) {
	if adviser, ok := d.(Adviser); ok {
		adviser.Advise(text, advice)
	} else {
		d.Note(hint, text)
	}
}

// follow returns the first line of some advice, and plans the rest. The page sends them as one text, a line each.
// A journey still stops for whatever happens on the way, and a merchant is not left, since the player may want more.
func (t *Player) follow(p *core.Prompt, answers []string) string {
	if i := slices.Index(answers, core.Leave); i > 0 && t.guide.shopping {
		answers = answers[:i]
	}
	var steps []rules.Direction
	for _, answer := range answers {
		if d, isStep := direction(p, answer); isStep && scene.CanMove(p) {
			steps = append(steps, d)
		}
	}
	if len(steps) == len(answers) {
		t.journey = journey{steps: steps}
		return ""
	}
	for _, answer := range answers[1:] {
		t.guide.planned = append(t.guide.planned, plannedAnswer{line: answer})
	}
	return answers[0]
}
