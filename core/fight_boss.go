package core

import (
	"slices"

	"dungeonescape/core/rules"
)

func (g *Game) bossBeaten() bool { return g.Rooms > 0 && g.RoomsCleared == g.Rooms }

func (g *Game) skipsPhase(id string) bool {
	phase, listed := g.rules.BossPhases[id]
	return listed && !phase.Enabled || slices.Contains(g.PhasesWon, id)
}

// Phases lists the boss's phases that are still to be won, in order.
func (v View) Phases() []string {
	return slices.DeleteFunc(slices.Clone(v.g.rules.Boss.Phases), v.g.skipsPhase)
}

// SkipPhase takes a phase out of this game, as if it had been won.
func (g *Game) SkipPhase(id string) {
	if !g.skipsPhase(id) {
		g.PhasesWon = append(g.PhasesWon, id)
	}
}

func (g *Game) fightBoss() Outcome {
	for _, id := range g.rules.Boss.Phases {
		if g.skipsPhase(id) {
			continue
		}
		outcome := g.bossPhase(id)
		if outcome == Fled && g.rules.Boss.FleeAnger > 0 && g.rules.Sorcerer != nil && !g.Over() {
			g.tell(Message{Key: "boss_fled", Name: g.foe.Name, Count: g.rules.Boss.FleeAnger})
			g.addAnger(g.rules.Boss.FleeAnger, "flight")
		}
		if g.Over() && outcome == Won {
			return Fled
		}
		if outcome != Won {
			return outcome
		}
		if g.rules.Boss.KeepsProgress {
			g.PhasesWon = append(g.PhasesWon, id)
		}
	}
	return Won
}

func (g *Game) bossPhase(id string) Outcome {
	g.announce(EventBossPhase, id)
	g.foe.Phase = id
	outcome, err := g.scripts.BossPhase(g, id)
	g.foe.Phase = ""
	g.flushHeading()
	if g.failed(err) || outcome == Passed {
		return Won
	}
	return outcome
}

// FightPhase plays the current boss phase as a fight, after saying the stakes if there are any. It deals no spoils or losses.
func (g *Game) FightPhase(stakes string) Outcome {
	f := g.content.phaseFoe(g.foe.Phase)
	f.bonus, f.InRoom = g.foe.bonus, g.foe.InRoom
	way := g.foe.way
	g.foe.way = rules.Plainly // how the party came in affects only the first phase
	defer g.face(f)()
	g.now().measureUp()
	if s := f.species; s != nil && s.Phase != "" && s.Text != "" {
		g.Say(s.Text)
	}
	if stakes != "" {
		g.Say(stakes)
	}
	g.comeIn(way)
	return g.playRounds()
}
