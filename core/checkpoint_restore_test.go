package core_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func restored(t *testing.T, g *gametest.Table) *core.Game {
	t.Helper()
	again, err := core.Restore(g.Content(), g.Snapshot(), core.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestASnapshotRestoresTheWholeGameAndSharesNothing(t *testing.T) {
	g := lively(t)
	clearRoom(g)
	g.DrawRiddle()
	g.SetWall(20, rules.East, true)
	g.Put(30, "ring", 2)
	again, before := restored(t, g), gametest.Fingerprint(t, g.Game)
	g.Feed(0, -5)
	g.SetSpace(0, rules.SpaceExplored)
	g.SetWall(20, rules.East, false)
	gametest.Equal(t, "state", gametest.Fingerprint(t, again), before)
	gametest.Equal(t, "the next roll", again.Dice().Roll(1e9), g.Dice().Roll(1e9))
}

func TestRepeatedLinesInTheListsSurviveARestore(t *testing.T) {
	g := gametest.Sit(t, load.Request{
		Rules:    frozen().Rules,
		Sets:     gametest.Quiet(),
		Monsters: gametest.File(t, "monsters.txt", "Imp,1\nOrc,1\nImp,1\nImp,1\n"),
		Riddles:  gametest.File(t, "riddles.txt", "What am I?,a map\nWho is there?,nobody\nWhat am I?,a comb\n"),
	})
	g.Deals(50, func() {
		equip(g)
		g.Do("fight", "attack", "fight", "attack")
		g.DrawRiddle()
		again := restored(t, g)
		gametest.Equal(t, "state", gametest.Fingerprint(t, again), gametest.Fingerprint(t, g.Game))
		gametest.Equal(t, "the next riddle", again.DrawRiddle(), g.DrawRiddle())
	})
}

func TestRestoreRefusesWhatNoGameCouldReach(t *testing.T) {
	g := quiet(t)
	for _, c := range []struct {
		blamed string
		damage func(*core.Snapshot)
	}{
		{"dice", func(s *core.Snapshot) { s.Dice = nil }},
		{"rows", func(s *core.Snapshot) { s.Shape.Rows = 0 }},
		{"size", func(s *core.Snapshot) { s.Shape.Rows = rules.MaxCells }},
		{"data", func(s *core.Snapshot) { s.Cells = s.Cells[1:] }},
		{"party's cell", func(s *core.Snapshot) { s.At = 144 }},
		{"previous cell", func(s *core.Snapshot) { s.Previous = -1 }},
		{"no kind", func(s *core.Snapshot) { s.Cells[3] = 200 }},
		{"lava", func(s *core.Snapshot) { s.Spaces[s.Cells[0]] = "lava" }},
		{"inside a wall", func(s *core.Snapshot) { s.Spaces[s.Cells[0]] = rules.SpaceWall }},
		{"rooms cleared", func(s *core.Snapshot) { s.RoomsCleared = 1 }},
		{"gold", func(s *core.Snapshot) { s.Inventory[rules.Gold] = -1 }},
		{"laser", func(s *core.Snapshot) { s.Inventory["laser"] = 1 }},
		{"weapons", func(s *core.Snapshot) { s.Inventory["club"] = 6 }},
		{"cell of ring", func(s *core.Snapshot) { s.Things = []core.Pile{{Cell: 144, ID: "ring", Count: 1}} }},
		{"count of ring", func(s *core.Snapshot) { s.Things = []core.Pile{{ID: "ring"}} }},
		{"party's size", func(s *core.Snapshot) { s.Party = s.Party[:1] }},
		{"fullness", func(s *core.Snapshot) { s.Party[1].Fullness = 51 }},
		{"anger", func(s *core.Snapshot) { s.Anger = 100 }},
		{"turn", func(s *core.Snapshot) { s.Turn = -1 }},
		{"sight", func(s *core.Snapshot) { s.Sight = core.MaxSight + 1 }},
		{"rating", func(s *core.Snapshot) { s.Defeated = []rules.Monster{{Name: "Imp", Rating: 7}} }},
	} {
		snapshot := g.Snapshot()
		c.damage(snapshot)
		if _, err := core.Restore(g.Content(), snapshot, core.Setup{}); err == nil || !strings.Contains(err.Error(), c.blamed) {
			t.Errorf("got the error %v, want one about %q", err, c.blamed)
		}
	}
}

func TestFitBringsASnapshotWithinLoweredLimits(t *testing.T) {
	g, edited := quiet(t), quiet(t, "party.fullness=30", "sorcerer.anger_limit=10", "party.weapon_limit=2").Content()
	g.Anger = 40
	g.Hold("club", 2)
	g.Hold("axe", 1)
	snapshot := g.Snapshot()
	snapshot.Fit(edited)
	again, err := core.Restore(edited, snapshot, core.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	gametest.List(t, "fullness, anger, clubs and axes", []int{again.Party[0].Fullness, again.Anger, again.View().Count("club"), again.View().Count("axe")}, 30, 9, 1, 1)
	gametest.Equal(t, "unranked", again.Unranked, true)
}
