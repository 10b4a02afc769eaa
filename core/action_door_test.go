package core_test

import (
	"fmt"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestRoomsRiseInRatingAndEndWithTheSorcerer(t *testing.T) {
	for _, want := range [][]int{{6}, {2, 3, 6}, {2, 3, 4, 5, 6}, {2, 3, 4, 5, 5, 5, 5, 4, 4, 4, 3, 6}} {
		g := quiet(t, fmt.Sprint("spaces.room.count=", len(want)))
		var ratings []int
		var last core.Message
		for range want {
			last = clearRoom(g)
			ratings = append(ratings, last.Count)
			gametest.Equal(t, "a cleared room", g.SpaceAt(g.At), rules.SpaceExplored)
		}
		gametest.List(t, "ratings", ratings, want...)
		gametest.Equal(t, "the last monster", last.Name, "Sorcerer")
		gametest.Equal(t, "rooms cleared", g.RoomsCleared, len(want))
	}
}

func TestARoomIsNeverEmpty(t *testing.T) {
	g := gametest.Sit(t, load.Request{Rules: []string{"classic"}, Sets: gametest.Quiet(), Monsters: gametest.File(t, "one.txt", "Imp,1\n")})
	for range 4 {
		gametest.Equal(t, "monster", clearRoom(g).Name, "Imp")
	}
}

func TestAKeyIsSpentAndALostRoomLocksAgain(t *testing.T) {
	for _, answer := range []string{"attack", "surrender"} {
		g := quiet(t)
		g.Hold("club", 1)
		g.Hold(rules.Keys, 1)
		g.Visit(rules.SpaceRoom)
		g.Rig(1, 1, 6)
		g.Do("open", answer)
		gametest.Equal(t, "keys", g.Count(rules.Keys), 0)
		gametest.Equal(t, "rooms cleared", g.RoomsCleared, 0)
		g.Do("open")
		gametest.Equal(t, "puzzles at the second try", len(g.Told(core.EventPuzzle)), 1)
	}
}

func TestLosingToTheDoorCostsACompanion(t *testing.T) {
	const onlyPuzzle, parchment = 1, 2
	g := quiet(t)
	g.Visit(rules.SpaceRoom)
	g.Rig(onlyPuzzle, parchment, parchment, parchment)
	g.Do("open", "boulder", "boulder", "boulder")
	gametest.Equal(t, "members", len(g.Party), 4)
	gametest.Equal(t, "space", g.SpaceAt(g.At), rules.SpaceRoom)
	gametest.Equal(t, "monsters", len(g.Told("monster")), 0)
	gametest.Equal(t, "turn", g.Turn, 1)
}

func TestARoomsMisfortuneReplacesTheOrdinaryOne(t *testing.T) {
	g := lively(t, "turn.misfortune_chance=100")
	for answer, percent := range map[string]float64{"attack": 60, "surrender": 40} {
		struck := 0
		trials := g.Deals(1000, func() {
			equip(g)
			g.Hold(rules.Keys, 1)
			g.Visit(rules.SpaceRoom)
			g.Do("open", answer)
			struck += len(g.Told(core.EventMisfortune))
		})
		gametest.Odds(t, "misfortunes after "+answer, struck, trials, percent)
	}
}
