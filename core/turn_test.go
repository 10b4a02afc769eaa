package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

func TestMisfortunesStrikeByWeightAfterAnyActionButAMove(t *testing.T) {
	g := lively(t)
	struck, all := map[string]int{}, 0
	trials := g.Deals(3000, func() {
		g.Do("east", "west")
		gametest.Equal(t, "misfortunes after a move", len(g.Told(core.EventMisfortune)), 0)
		g.Rig(fail)
		g.Do("investigate")
		for _, e := range g.Told(core.EventMisfortune) {
			struck[e.ID]++
			all++
		}
	})
	gametest.Odds(t, "misfortunes", all, trials, 40)
	for id, percent := range map[string]float64{"robbery": 30, "breakage": 10, "poisoning": 30, "locked_in": 30} {
		gametest.Odds(t, id, struck[id], all, percent)
	}
}

func TestAKeyCountsOnlyOnItsOwnTurn(t *testing.T) {
	g := quiet(t, "rooms.win_misfortune_chance=100", "turn.misfortune_chance=100",
		"misfortunes.robbery.weight=0", "misfortunes.breakage.weight=0", "misfortunes.poisoning.weight=0")
	clearRoom(g)
	gametest.Equal(t, "members after the key", len(g.Party), 4)
	g.Do("fight", "attack")
	gametest.Equal(t, "misfortunes", len(g.Told(core.EventMisfortune)), 1)
	gametest.Equal(t, "members a turn later", len(g.Party), 4)
}
