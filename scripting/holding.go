package scripting

import (
	"slices"

	"dungeonescape/core"
)

// holding lists the scripts that have rolled dice, and those that have read game.data, since the outermost one began.
type holding struct{ rolled, readData []*Script }

func including(scripts []*Script, s *Script) []*Script {
	if slices.Contains(scripts, s) {
		return scripts
	}
	return append(scripts, s)
}

// noteRoll records that the running script has seen the dice. What a secret's own function rolls is drawn again in a redeal.
func (r *Runtime) noteRoll() {
	if !r.drawing {
		r.holding.rolled = including(r.holding.rolled, r.script)
	}
}

// Holding returns the scripts that may know more than the player while a prompt waits, because they have rolled dice or
// read game.data. There are none if the question says that it is deducible. The lists must not be changed.
func (r *Runtime) Holding(p *core.Prompt) (rolled, readData []*Script) {
	if r.depth == 0 || p.Scripted && r.question.deducible {
		return nil, nil
	}
	return r.holding.rolled, r.holding.readData
}

// Running returns the id of the innermost script that is running or waiting for an answer, or "" if there is none.
func (r *Runtime) Running() string {
	if r.script == nil {
		return ""
	}
	return r.script.ID
}
