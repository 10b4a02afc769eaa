package content_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestADungeonEscapeModCanUseWallsThingsCreaturesAndDarkness(t *testing.T) {
	g := gametest.Sit(t, load.Request{Mods: []string{"testdata/crypt"}, Sets: gametest.Quiet("spaces.npc.count=0", "spaces.room.count=1")})
	g.Hold("rapier", 5)
	g.Hold(rules.Armor, 5)
	g.Refused("east", "bump")
	gametest.Equal(t, "the dark vault", mapRow(g, 0)[:2], "X?")
	gametest.Equal(t, "the mummy", mapRow(g, 1)[:2], "-m")
	g.Do("south", "east", "attack")
	gametest.Equal(t, "monsters defeated", g.MonstersDefeated, 1)
	g.Do("east", "north")
	gametest.Equal(t, "bones", g.Count("bone"), 1)
}

// Mods load these libraries with require("escape:NAME"), so none of them may be removed or renamed.
func TestTheHelpersThatModsBorrowAreKept(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/borrow.lua": `
		for module, names in pairs({
			asking = "formed guess", doors = "can_be_left fail left finish", hoard = "draw describe",
			outcomes = "weigh apply", party = "fed the healing portion", sorcerer = "measure phase",
		}) do
			for name in names:gmatch("%S+") do assert(require("escape:" .. module)[name], module .. "." .. name) end
		end
		assert(type(require("escape:stealth")) == "function")`})
	if game, faults := load.Load(load.Request{BuiltIn: true, Mods: []string{mod}}); game == nil {
		t.Error(faults)
	}
}
