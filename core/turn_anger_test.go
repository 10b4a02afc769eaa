package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestEnteringAnythingUnexploredAngersEachTime(t *testing.T) {
	g := quiet(t)
	g.SetSpace(g.Cell(5, 5), rules.SpaceExplored)
	for space, want := range map[string]int{rules.SpaceNormal: 1, rules.SpaceNPC: 1, rules.SpaceRoom: 1, rules.SpaceExit: 1, rules.SpaceExplored: 0} {
		cell, way := g.Cells(space)[0], rules.East
		if !g.Passable(cell, way) {
			way = rules.West
		}
		for range 2 {
			g.Jump(g.View().Shape().Beside(cell, way))
			before := g.Anger
			g.Do(way.Opposite().String())
			gametest.Equal(t, "anger for "+space, g.Anger-before, want)
		}
	}
}

func TestAngerWarnsAndThenEndsTheGameAt100(t *testing.T) {
	g := quiet(t)
	var warnedAt []int
	for g.Prompt != nil {
		g.Do([]string{"east", "west"}[g.Turn%2])
		if len(g.Told("anger_warning")) > 0 {
			warnedAt = append(warnedAt, g.Anger)
		}
	}
	gametest.List(t, "warnings", warnedAt, 75, 90)
	gametest.Equal(t, "turns", g.Turn, 100)
	gametest.Equal(t, "result", g.Result(), "lost: anger")
}

func TestAngerStopsWithTheSorcerer(t *testing.T) {
	g := quiet(t)
	for range 5 {
		clearRoom(g)
	}
	g.Anger = 99
	g.Jump(0)
	g.Do("east", "west")
	gametest.Equal(t, "anger", g.Anger, 99)
}
