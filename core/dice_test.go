package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

func TestADieIsFairAcrossNeighbouringSeeds(t *testing.T) {
	const seeds = 6000
	faces, agreed := map[int]int{}, 0
	for seed := range uint64(seeds) {
		play, other := core.NewDice(seed, "play"), core.NewDice(seed, "map")
		face := play.Roll(6)
		faces[face]++
		if face == other.Roll(6) {
			agreed++
		}
	}
	for face := 1; face <= 6; face++ {
		gametest.Odds(t, "a face", faces[face], seeds, 100.0/6)
	}
	gametest.Odds(t, "two streams agreeing", agreed, seeds, 100.0/6)
}

func TestARiggedChanceSucceedsAtOrBelowItsNumber(t *testing.T) {
	dice := core.NewDice(1, "play")
	dice.Rig(40, 41, succeed, fail)
	gametest.List(t, "chances", []bool{dice.Chance(40), dice.Chance(40), dice.Chance(0), dice.Chance(100)}, true, false, false, true)
}
