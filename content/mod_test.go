package content_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestADungeonEscapeModCanUseWallsThingsCreaturesAndDarkness(t *testing.T) {
	g := gametest.Sit(t, load.Request{Mods: []string{"testdata/crypt"}, Sets: gametest.Quiet("spaces.npc.count=0", "spaces.room.count=1")})
	g.Hold("rapier", 5)
	g.Hold(core.Armor, 5)
	g.Refused("east", "bump")
	gametest.Equal(t, "the dark vault", mapRow(g, 0)[:2], "X?")
	gametest.Equal(t, "the mummy", mapRow(g, 1)[:2], "-m")
	g.Do("south", "east", "attack")
	gametest.Equal(t, "monsters defeated", g.MonstersDefeated, 1)
	g.Do("east", "north")
	gametest.Equal(t, "bones", g.Count("bone"), 1)
}
