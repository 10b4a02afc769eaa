package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func drawn(g *gametest.Table) []string {
	var rows []string
	for _, row := range g.View().Draw(g.View().Window(100, 100)) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestTheMapHasFiveRoomsAndFiveHiddenStrangers(t *testing.T) {
	g := quiet(t)
	inTopHalf := 0
	trials := g.Deals(500, func() {
		gametest.Equal(t, "shape", g.View().Shape(), rules.Shape{Floors: 1, Rows: 12, Columns: 12})
		gametest.Equal(t, "start", g.At, 0)
		gametest.Equal(t, "space at the start", g.SpaceAt(0), rules.SpaceNormal)
		gametest.List(t, "exits", g.Cells(rules.SpaceExit), g.Cell(11, 6))
		gametest.Equal(t, "strangers", len(g.Cells(rules.SpaceNPC)), 5)
		picture := strings.Join(drawn(g), "")
		for symbol, want := range map[string]int{"X": 1, "E": 1, "R": 5, "-": 137} {
			gametest.Equal(t, "cells drawn as "+symbol, strings.Count(picture, symbol), want)
		}
		inTopHalf += strings.Count(picture[:72], "R")
	})
	gametest.Odds(t, "rooms in the top half", inTopHalf, 5*trials, 50)
}

func TestTheMapShowsWhatIsFoundAndExplored(t *testing.T) {
	g := quiet(t)
	stranger := g.Cells(rules.SpaceNPC)[0]
	g.Rig(fail)
	g.Do("investigate")
	g.Jump(stranger)
	g.Visit(rules.SpaceExit)
	picture := strings.Join(drawn(g), "")
	gametest.Equal(t, "an explored cell", picture[0], ' ')
	gametest.Equal(t, "a stranger once met", picture[stranger], 'N')
}

func TestOtherMapSizesMoveTheExit(t *testing.T) {
	g := quiet(t, "map.rows=4", "map.columns=3")
	gametest.List(t, "exits", g.Cells(rules.SpaceExit), g.Cell(3, 1))
	gametest.List(t, "plain cells on a full map", g.Cells(rules.SpaceNormal), 0)
}

func TestOneSeedGivesOneMapWhateverThePrices(t *testing.T) {
	usual, dear := quiet(t), lively(t, "weapons.club.price=90", "party.gold=7", "party.size=3", "spaces.shrine.enabled=true")
	maps := map[string]bool{}
	for seed := range uint64(50) {
		usual.Deal(seed)
		dear.Deal(seed)
		for _, space := range []string{rules.SpaceRoom, rules.SpaceNPC} {
			if !slices.Equal(usual.Cells(space), dear.Cells(space)) {
				t.Errorf("seed %d: the rules moved a %s", seed, space)
			}
		}
		maps[fmt.Sprint(usual.Cells(rules.SpaceRoom))] = true
	}
	gametest.Equal(t, "different maps", len(maps), 50)
}

func TestScatteredWallsNeverCutOffARoomOrTheExit(t *testing.T) {
	g := quiet(t, "spaces.wall.count=60")
	g.Deals(100, func() {
		gametest.Equal(t, "some walls", len(g.Cells(rules.SpaceWall)) > 10, true)
		for _, goal := range append(g.Cells(rules.SpaceRoom), g.Cells(rules.SpaceExit)...) {
			if g.View().Route(func(cell int) bool { return cell == goal }) == nil {
				t.Errorf("cell %d is cut off in %q", goal, drawn(g))
			}
		}
	})
}
