package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

func TestARouteTakesTheLeastAngerAndThenTheFewestSteps(t *testing.T) {
	g := quiet(t, "spaces.room.count=1", "spaces.npc.count=0")
	goal := func(cell int) bool { return cell == 3 }
	gametest.List(t, "over unexplored cells", g.View().Route(goal), core.East, core.East, core.East)
	for column := range 4 {
		g.SetSpace(g.Cell(1, column), core.SpaceExplored)
	}
	gametest.List(t, "beside an explored row", g.View().Route(goal), core.South, core.East, core.East, core.East, core.North)
	clearRoom(g)
	g.Jump(0)
	gametest.List(t, "once anger is over", g.View().Route(goal), core.East, core.East, core.East)
}

func TestARouteKeepsToWhatIsOpenAndKnown(t *testing.T) {
	g := quiet(t)
	goal := func(cell int) bool { return cell == 1 }
	gametest.List(t, "to a hidden stranger", g.View().Route(func(cell int) bool { return g.View().Space(cell) == core.SpaceNPC }))
	gametest.List(t, "to here", g.View().Route(func(cell int) bool { return cell == g.At }))
	g.SetWall(0, core.East, true)
	gametest.List(t, "round a wall", g.View().Route(goal), core.South, core.East, core.North)
	g.SetWall(0, core.South, true)
	gametest.List(t, "when walled in", g.View().Route(goal))
}
