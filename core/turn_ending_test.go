package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func besideTheExit(t *testing.T, rooms int) *gametest.Table {
	t.Helper()
	g := quiet(t)
	for range rooms {
		clearRoom(g)
	}
	g.Jump(g.Cell(10, 6))
	return g
}

func TestTheExitIsLockedUntilEveryRoomIsCleared(t *testing.T) {
	g := besideTheExit(t, 4)
	g.Do("south")
	gametest.Equal(t, "result", g.Result(), "")
	gametest.Equal(t, "notices", len(g.Told("exit_locked")), 1)
}

func TestAnEscapeIsTalliedAndScored(t *testing.T) {
	g := besideTheExit(t, 5)
	g.Hold("necklace", 2)
	g.LoseMember(1, "wanders off")
	g.Do("south")
	gametest.Equal(t, "result", g.Result(), "won: escaped")
	s := g.Ending().Stats
	gametest.Equal(t, "leader", s.Leader, g.Party[0].Name)
	gametest.List(t, "survivors, rooms, gold, treasures, spaces, monsters and turns",
		[]int{len(s.Survivors), s.RoomsCleared, s.Gold, s.Treasures, s.SpacesExplored, s.MonstersDefeated, s.Turns},
		4, 5, 300, 2, 5, 5, 6)
	w := g.Content().Rules().Score
	gametest.Equal(t, "score", s.Score, w.Win+4*w.Survivor+5*w.Room+5*w.Monster+300*w.Gold+40*w.Treasure-6*w.Turn)
	gametest.Equal(t, "ranked", s.Ranked, true)
}

func TestALossScoresNoSurvivorsAndNeverBelowZero(t *testing.T) {
	g := quiet(t)
	g.Hold(rules.Gold, 0)
	g.Do("giveup", "y")
	gametest.Equal(t, "result", g.Result(), "lost: gave_up")
	gametest.Equal(t, "score", g.Ending().Stats.Score, 0)
}

func TestALeaderAloneHasLost(t *testing.T) {
	g := quiet(t)
	for range 4 {
		g.Do("fight", "surrender")
	}
	gametest.Equal(t, "result", g.Result(), "lost: alone")
}

func TestALossBeatsAWinOnTheSameTurn(t *testing.T) {
	for want, starving := range map[string][]int{"lost: leader_died": {0}, "lost: alone": {1, 2, 3, 4}, "won: escaped": {1, 2, 3}} {
		g := besideTheExit(t, 5)
		g.Jump(g.Cell(9, 6))
		for _, member := range starving {
			g.Feed(member, -50)
		}
		g.Do("south", "south")
		gametest.Equal(t, "result", g.Result(), want)
	}
}

func TestAScriptsLossOverridesItsWinButNotTheReverse(t *testing.T) {
	g := quiet(t)
	g.End(core.Won, "first", "")
	g.End(core.Lost, "second", "")
	g.End(core.Won, "third", "")
	g.End(core.Lost, "fourth", "")
	gametest.Equal(t, "result", g.Result(), "lost: second")
}
