package terminal

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// showTurn draws the parts of the status and map that have changed, then the events since the last prompt. In a wide
// window the status and map are redrawn together, which keeps the layout steady.
func (r *REPL) showTurn(v core.View) {
	news, pieces := r.takeNews(), r.screen().Pieces(v)
	var lines []string
	for _, piece := range pieces {
		if !slices.ContainsFunc(r.drawn, func(old []string) bool { return slices.Equal(old, piece) }) {
			lines = append(lines, piece...)
		}
	}
	r.drawn = pieces
	r.print(append(lines, news...)...)
}

// advise shows each tip the first time it applies, and warns when a member comes within one mishap of death.
func (r *REPL) advise(p *core.Prompt) {
	words := prose.For(p.View())
	for _, key := range words.Ideas(p) {
		if !slices.Contains(r.explained, key) && words.Word(key) != "" {
			r.explained = append(r.explained, key)
			r.say(screen.Notable, words.Word(key))
		}
	}
	if p.ID != core.PromptAction {
		return
	}
	var low []int
	for _, m := range p.View().Party() {
		if words.AtRisk(m) {
			low = append(low, m.ID)
			if !slices.Contains(r.warned, m.ID) {
				r.say(screen.Bad, words.Text(core.Message{Key: "at_risk", Name: m.Name, Count: m.Fullness}))
			}
		}
	}
	r.warned = low
}
