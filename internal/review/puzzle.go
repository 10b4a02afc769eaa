package review

import "dungeonescape/core"

// puzzleWatch follows a game, to tell which of its prompts belong to puzzles.
// Comparing the play-outs of a puzzle's answers could give its solution away.
type puzzleWatch struct{ underway bool }

func (w *puzzleWatch) hear(_ core.View, e core.Event) {
	switch e.Kind {
	case core.EventPuzzle:
		w.underway = true
	case core.EventMisfortune, core.EventEncounter, "door_opened", "npc_won", "monster":
		w.underway = false
	}
}

// covers reports whether a prompt has a right answer, takes free text, or is asked by a puzzle. It must be shown every prompt.
func (w *puzzleWatch) covers(p *core.Prompt) bool {
	w.underway = w.underway && p.Scripted
	return w.underway || p.Solution != "" || p.FreeText()
}
