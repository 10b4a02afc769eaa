package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestAMealFeedsEveryoneUpToTheMost(t *testing.T) {
	g := quiet(t)
	g.Hold("pan", 1)
	g.Hold(rules.Ingredients, 32)
	for member, hunger := range []int{0, 2, 4, 6, 49} {
		g.Feed(member, -hunger)
	}
	g.Rig(fail)
	g.Do("cook pan 20")
	gametest.List(t, "fullness", g.Fullness(), 50, 50, 50, 48, 5)
	gametest.Equal(t, "kg", g.Count(rules.Ingredients), 12)
	gametest.Equal(t, "turn", g.Turn, 1)
	g.Says("48", "12 kg left")
}

func TestBrokenCookwareTakesTheMealWithIt(t *testing.T) {
	g := quiet(t)
	for id, percent := range map[string]float64{"pot": 25, "pan": 10, "cauldron": 2} {
		broken := 0
		trials := g.Deals(1000, func() {
			g.Hold(id, 2)
			g.Hold(rules.Ingredients, 15)
			g.Feed(0, -10)
			g.Do("cook " + id + " 10")
			lost := 2 - g.Count(id)
			broken += lost
			gametest.Equal(t, "fullness", g.Party[0].Fullness, 42-2*lost)
			g.Says("Fullness", "5 kg left")
		})
		gametest.Odds(t, id+" breaks", broken, trials, percent)
	}
}

func TestAMealNeedsCookwareAndWholePortions(t *testing.T) {
	g := lively(t)
	g.Refused("cook", "no_cookware")
	g.Hold("pan", 1)
	g.Hold(rules.Ingredients, 4)
	g.Refused("cook", "no_ingredients")
	g.Hold(rules.Ingredients, 12)
	g.Refused("cook cauldron 5", "unknown_choice")
	g.Refused("cook pan 7", "not_a_multiple")
	g.Refused("cook pan 15", "too_much_food")
}
