package check

import (
	"dungeonescape/core"
	"dungeonescape/scripting"
)

const (
	// notOffered is the outcome of an action whose condition holds nowhere that was tried.
	notOffered core.Outcome = "not_offered"
	// done is the outcome of a script that is neither won nor lost.
	done core.Outcome = "done"
)

const cellsTried = 8

// runOnce runs one script in a rehearsed game. The run's number varies its circumstances.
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

// runAction takes the party to where the action is offered, since its script may count on that.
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
