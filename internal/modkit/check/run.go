package check

import (
	"dungeonescape/core"
	"dungeonescape/scripting"
)

const (
	// notOffered is the outcome when no chance to run a script was found, such as an action that none of the cells
	// tried would offer.
	notOffered core.Outcome = "not_offered"
	// done is the outcome of a script that is neither won nor lost.
	done core.Outcome = "done"
)

const cellsTried = 8

// runOnce runs one script in a game set up by Rehearse. The run number varies the circumstances, such as which monster
// is fought.
func runOnce(g *core.Game, s *scripting.Script, id string, run int) core.Outcome {
	keyUsed := run%4 < 2
	switch s.Kind {
	case scripting.FightOption:
		return fightWith(g, s.Owner, run)
	case scripting.Encounter:
		g.Encounter(id)
	case scripting.Misfortune:
		g.RehearseMisfortune(s.ID, keyUsed)
	case scripting.BossPhase:
		return g.RehearseBossPhase(s.ID)
	case scripting.Puzzle:
		if g.Solve(s.ID) {
			return core.Won
		}
		return core.Lost
	default:
		return runAction(g, s.ID)
	}
	return done
}

// runAction moves the party to a cell that offers the action and runs it there, since the script may depend on the
// cell.
func runAction(g *core.Game, id string) core.Outcome {
	if g.Offers(g.At, id) && g.RehearseAction(id) {
		return done
	}
	var bare, furnished []int
	for cell := range g.View().Shape().Cells() {
		if !g.Offers(cell, id) {
			continue
		}
		bare = append(bare, cell)
		if g.ThingsAt(cell) != nil {
			furnished = append(furnished, cell)
		}
	}
	for try := 0; try < cellsTried && len(bare) > 0 && !g.Over(); try++ {
		cells := bare
		if try%2 == 1 && furnished != nil {
			cells = furnished
		}
		if g.Teleport(cells[g.Dice().Pick(len(cells))]) && !g.Over() && g.Offers(g.At, id) && g.RehearseAction(id) {
			return done
		}
	}
	return notOffered
}
