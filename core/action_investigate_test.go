package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestOneRollDecidesASearch(t *testing.T) {
	g := quiet(t)
	found := map[string]int{}
	for face := 1; face <= 100; face++ {
		g.Deal(1)
		g.Rig(face)
		g.Do("investigate")
		gametest.Equal(t, "space", g.SpaceAt(0), rules.SpaceExplored)
		gametest.Equal(t, "events", len(g.Events), 1)
		found[g.Events[0].Kind]++
		found["keys held"] += g.Count(rules.Keys)
		found["rings held"] += g.Count("ring")
	}
	for what, want := range map[string]int{"found_key": 10, "keys held": 10, "found_treasure": 20, "rings held": 20, "monster": 20, "found_nothing": 50} {
		gametest.Equal(t, what, found[what], want)
	}
}

func TestSearchOdds(t *testing.T) {
	g := quiet(t)
	found := map[string]int{}
	trials := g.Deals(2000, func() {
		g.Do("investigate")
		found[g.Events[0].Kind]++
	})
	for kind, percent := range map[string]float64{"found_key": 10, "found_treasure": 20, "monster": 20} {
		gametest.Odds(t, kind, found[kind], trials, percent)
	}
}

func TestACellIsSearchedOnce(t *testing.T) {
	g := quiet(t)
	g.Rig(fail)
	g.Do("investigate")
	g.Refused("investigate", "already_explored")
}

func TestTreasureFollowsTheRoomsCleared(t *testing.T) {
	g := quiet(t)
	for rooms, id := range []string{"ring", "ring", "necklace", "bracelet", "circlet", "goblet"} {
		g.Deal(1)
		g.RoomsCleared = rooms
		g.Rig(11)
		g.Do("investigate")
		gametest.Equal(t, id, g.Count(id), 1)
		gametest.Equal(t, "price of "+id, g.View().Price(g.Content().Kind(id)), 10*max(1, rooms))
	}
}
