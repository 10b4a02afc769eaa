package bots

import (
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// This file prices the fights to come, for a party that is supposed to hold more or less than it does.
// That is how the careful bot finds out what a relic, or a foe's rule, makes of the things that it holds.

// phasesLeft lists the boss's phases that are still to be won, and that are fights.
func (j *judge) phasesLeft() []string {
	if j.phases == nil {
		j.phases = slices.DeleteFunc(j.Phases(), func(id string) bool { return j.Content().PhaseForms[id] == nil })
	}
	return j.phases
}

// nextCost returns the cost of the fight behind the weakest door, or at the last door of the boss's phases.
func (j *judge) nextCost(more ...core.Charge) (cost float64) {
	if doors := j.Doors(); len(doors) > 1 {
		return j.fightCost(j.Forecast(doors[0].Monster, more...))
	}
	for _, phase := range j.phasesLeft() {
		cost += j.fightCost(j.PhaseForecast(phase, more...))
	}
	return cost
}

// sampleCost returns the cost of two fights that stand for all those to come: a middling door's, and the boss's last phase.
func (j *judge) sampleCost(more []core.Charge) (cost float64) {
	if doors := j.Doors(); len(doors) > 1 {
		cost = j.fightCost(j.Forecast(doors[(len(doors)-1)/2].Monster, more...))
	}
	if phases := j.phasesLeft(); len(phases) > 0 {
		cost += j.fightCost(j.PhaseForecast(phases[len(phases)-1], more...))
	}
	return cost
}

// relicAppraiser returns a function that says by how much a relic would ease the fights to come, as things stand.
// That corrects its stated worth, which is for any party.
func (j *judge) relicAppraiser(more []core.Charge) func(*rules.Kind) float64 {
	const worthOfEase = 130 // for fights that cost less by a factor of e
	without := 0.0
	return func(k *rules.Kind) float64 {
		if k.Group != rules.GroupRelics || k.Worth == 0 || j.rules.Fights == nil {
			return 0
		}
		if without == 0 {
			without = 1 + j.sampleCost(more)
		}
		return worthOfEase * math.Log(without/(1+j.sampleCost(append(more, core.Charge{ID: k.ID, Count: 1}))))
	}
}
