package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

func TestATimedEffectEndsAfterItsTurns(t *testing.T) {
	g := arena(t, `effects.weak = { turns = 2, w = -1 }`)
	g.StartEffect("weak", 0)
	for _, way := range []string{"east", "west"} {
		g.Do(way)
		gametest.Equal(t, "w while it lasts", g.View().RatingForecast(1).Terms.W, 4)
	}
	g.Refresh() // which takes no turn
	gametest.List(t, "in force", g.Snapshot().Effects, core.ActiveEffect{ID: "weak", Turns: 1})
	g.Do("east")
	gametest.Equal(t, "endings told", len(g.Told("effect_ended")), 1)
	gametest.Equal(t, "w afterwards", g.View().RatingForecast(1).Terms.W, 5)
}

func TestAMoveStartsAnEffectThatEndsWithTheFight(t *testing.T) {
	g := arena(t, `
		effects.dazed = { fight = true, d = -3 }
		monsters.ogre.moves.howl = { text = "howls", effect = "dazed" }`)
	meet(g, "Ogre", nil)
	miss(g)
	gametest.Equal(t, "d", g.Terms(0).D, -3)
	gametest.Equal(t, "next move", g.View().Foe().Intent.ID, "strike")
	g.Do("surrender")
	gametest.Equal(t, "effects", len(g.Effects), 0)
}

func TestAnEffectsBlowsCountInTheFightThatItStartsIn(t *testing.T) {
	g := arena(t, `effects.stout = { fight = true, blows = 2 }`)
	meet(g, "Ogre", func() { g.StartEffect("stout", 0) })
	gametest.Equal(t, "started before", g.View().Foe().Blows, 5)
	meet(g, "Ogre", nil)
	for range 2 {
		g.StartEffect("stout", 0)
		gametest.Equal(t, "started within", g.View().Foe().Blows, 5)
	}
	g.EndEffect("stout")
	gametest.Equal(t, "ended within", g.View().Foe().Blows, 3)
}
