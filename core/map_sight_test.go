package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func inMaze(t *testing.T, picture string, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Content: "testdata/maze", Map: gametest.File(t, "maze.txt", picture), Sets: sets})
}

func TestFogShowsWhatIsInSightAndRemembersIt(t *testing.T) {
	g := inMaze(t, "#########\n#S$  + E#\n#########\n", "map.fog=true", "map.sight=2")
	gametest.Equal(t, "at the start", drawn(g)[1], "#@$ .....")
	g.Do("east", "east", "east")
	gametest.Equal(t, "at a shut door", drawn(g)[1], "# $ @+...")
	g.Do("east")
	gametest.Equal(t, "in the doorway, with the coins out of sight", drawn(g)[1], "#    @ E.")
}

func TestWallsStopSight(t *testing.T) {
	g := quiet(t, "map.fog=true", "map.sight=0")
	g.SetWall(0, rules.East, true)
	g.SetSight(3)
	gametest.Equal(t, "behind the wall", g.View().Space(2), "")
	gametest.Equal(t, "along the open side is seen", g.View().Space(g.Cell(3, 0)) != "", true)
	gametest.Equal(t, "out of range", g.View().Space(g.Cell(4, 0)), "")
}

func TestDarkenedCellsAreForgottenUntilLit(t *testing.T) {
	g := quiet(t)
	exit := g.Cells(rules.SpaceExit)[0]
	g.SetDark(exit, 1, true)
	gametest.Equal(t, "in the dark", drawn(g)[11][5:8], "???")
	g.SetDark(exit, 1, false)
	gametest.Equal(t, "lit", g.View().Space(exit), rules.SpaceExit)
}
