package core_test

import (
	"testing"

	"dungeonescape/internal/gametest"
)

func TestEveryNameOfADirectionMovesOneCell(t *testing.T) {
	g := quiet(t)
	for step, lines := range map[int][]string{
		-12: {"w", "k", "north", "up", "move north", "go north", "NORTH"},
		12:  {"s", "j", "south", "down"},
		-1:  {"a", "h", "west", "left"},
		1:   {"d", "l", "east", "right", "1 2"},
	} {
		for _, line := range lines {
			g.Jump(g.Cell(5, 5))
			turn := g.Turn
			g.Do(line)
			gametest.Equal(t, line, g.At, g.Cell(5, 5)+step)
			gametest.Equal(t, "turn", g.Turn, turn+1)
		}
	}
	gametest.Equal(t, "cells explored by walking", g.Explored, 0)
}

func TestAStepOffTheMapIsRefused(t *testing.T) {
	g := lively(t)
	g.Refused("north", "bump")
	g.Refused("move west", "bump")
	g.Jump(g.Cell(11, 11))
	g.Refused("south", "bump")
	g.Refused("east", "bump")
}
