package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestPilesGrowAndShrink(t *testing.T) {
	g := inMaze(t, "######\n#S  E#\n######\n")
	cell := g.Cell(1, 2)
	gametest.List(t, "put, put, removed", []int{g.Put(cell, "gem", 2), g.Put(cell, "gem", 1), g.Remove(cell, "gem", 9)}, 2, 1, 3)
	gametest.List(t, "left", g.ThingsAt(cell))
	gametest.Equal(t, "put in a wall", g.Put(0, "gem", 1), 0)
	gametest.Equal(t, "a creature put on the party", g.Put(g.At, "rat", 1), 0)
	g.Put(cell, "rat", 1)
	gametest.Equal(t, "a creature put on another", g.Put(cell, "ghoul", 1), 0)
	gametest.Equal(t, "a teleport onto a creature", g.Teleport(cell), false)
	gametest.Equal(t, "a wall built on a creature", g.SetSpace(cell, rules.SpaceWall), false)
}

func TestACreatureHuntsStrikesAndBlocksTheWay(t *testing.T) {
	g := inMaze(t, "#########\n#S    rE#\n#########\n",
		"creatures.rat.move_chance=100", "creatures.rat.hunt_range=9")
	g.Do("east", "east")
	gametest.Equal(t, "row", drawn(g)[1], "#  @r  E#")
	g.Do("east")
	gametest.Equal(t, "row after a blow each", drawn(g)[1], "#  @r  E#")
	gametest.Equal(t, "meetings", len(g.Told("creature_met")), 2)
	gametest.Equal(t, "turn", g.Turn, 3)
}

func TestAShutDoorStopsACreature(t *testing.T) {
	g := inMaze(t, "########\n#S +r E#\n########\n", "creatures.rat.move_chance=100", "creatures.rat.hunt_range=9")
	for range 20 {
		g.Do("east", "west")
		gametest.Equal(t, "this side of the door", drawn(g)[1][:4], "#@ +")
	}
}
