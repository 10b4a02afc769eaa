package jsonplay

import "dungeonescape/internal/ui"

// Advise implements ui.Adviser.
func (d *Display) Advise(text string, advice []ui.Advice) {
	// An error is ignored, because Read ends the game if the output has been closed.
	_ = d.out.Encode(struct {
		object
		Advice []ui.Advice `json:"advice"`
	}{object{Type: "event", Kind: "hint", Text: text}, advice})
}
