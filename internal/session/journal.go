package session

import "dungeonescape/core"

// turn counts the answers of the latest turn that has any, which is what a guard takes back.
type turn struct {
	answers int
	over    bool
}

func (t *turn) answered() {
	if t.over {
		*t = turn{}
	}
	t.answers++
}

// journal passes a game on to its save.
type journal struct{ *Session }

func (j journal) Answered(answer string) {
	j.turn.answered()
	j.writer.Answered(answer)
}

func (j journal) Checkpoint(g *core.Game) {
	j.turn.over = true
	j.writer.Checkpoint(g)
}
