package ui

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
