package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestARouteTakesTheLeastAngerAndThenTheFewestSteps(t *testing.T) {
	g := quiet(t, "spaces.room.count=1", "spaces.npc.count=0")
	goal := func(cell int) bool { return cell == 3 }
	gametest.List(t, "over unexplored cells", g.View().Route(goal), rules.East, rules.East, rules.East)
	for column := range 4 {
		g.SetSpace(g.Cell(1, column), rules.SpaceExplored)
	}
	gametest.List(t, "beside an explored row", g.View().Route(goal), rules.South, rules.East, rules.East, rules.East, rules.North)
	clearRoom(g)
	g.Jump(0)
	gametest.List(t, "once anger is over", g.View().Route(goal), rules.East, rules.East, rules.East)
}

func TestARouteKeepsToWhatIsOpenAndKnown(t *testing.T) {
	g := quiet(t)
	goal := func(cell int) bool { return cell == 1 }
	gametest.List(t, "to a hidden stranger", g.View().Route(func(cell int) bool { return g.View().Space(cell) == rules.SpaceNPC }))
	gametest.List(t, "to here", g.View().Route(func(cell int) bool { return cell == g.At }))
	g.SetWall(0, rules.East, true)
	gametest.List(t, "round a wall", g.View().Route(goal), rules.South, rules.East, rules.North)
	g.SetWall(0, rules.South, true)
	gametest.List(t, "when walled in", g.View().Route(goal))
}
