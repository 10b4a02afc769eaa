package scripting_test

import (
	"fmt"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestAScriptLearnsWhatIsBehindADoorAndClearsTheRoom(t *testing.T) {
	g := arena(t, "doors.enabled = true", `
		action("peek", { run = function(game) print(game:behind()) end })
		action("raze", { run = function(game) print(game:clear_room(), #game:doors()) end })
		on("room_cleared", "cheer", function(game, event) print(event.cell == game:here()) end)`)
	g.Do("peek", "raze")
	gametest.Equal(t, "away from a room", said(g), "nil nil|false 5")
	door := g.Doors[0]
	g.Jump(door.Cell)
	g.Do("peek", "raze", "raze")
	gametest.Equal(t, "at a room", said(g), fmt.Sprintf("%s %d|true|true 4|false 4", door.Name, door.Rating))
	gametest.List(t, "cleared and left", []int{g.RoomsCleared, len(g.Doors)}, 1, 4)
}

func TestAScriptWinsOverAStranger(t *testing.T) {
	g := arena(t, "", `
		action("charm", { run = function(game) game:win_over() end })
		on("won_over", "cheer", function() print("friend") end)`)
	g.Visit(rules.SpaceNPC)
	g.Do("charm", "n")
	gametest.Equal(t, "said", said(g), "friend")
	gametest.Equal(t, "strangers won", g.NPCsWon, 1)
	gametest.Equal(t, "space", g.SpaceAt(g.At), rules.SpaceExplored)
}

func TestAnEncounterHappensOnceWhereItSuits(t *testing.T) {
	g := arena(t, `
		encounters.well = { weight = 1, at = ["npc"], script = "find", depth = 3 }
		encounters.find = { weight = 1, at = ["exit"], depth = 9 }`, `
		encounter("find", function(_, params) print(params.depth) end)
		action("poke", { run = function(game) print(game:encounter(), game:encounter("npc"), game:encounter("npc"), game:encounter("exit")) end })`)
	g.Do("poke")
	gametest.Equal(t, "said", said(g), "3|9|nil well nil find")
}

func TestTopicsFollowTheGameEvenWhileAScriptWaits(t *testing.T) {
	g := arena(t, "", `
		topic("lore", "Old.")
		topic("tally", function(game) return "Count: " .. (game.data.n or 0) end)
		action("count", { run = function(game) game.data.n = 4 game:confirm("?") end })`)
	gametest.List(t, "topics", g.Content().Parts().Topics, "lore", "tally")
	gametest.List(t, "texts", []string{g.View().Topic("lore"), g.View().Topic("tally"), g.View().Topic("none")}, "Old.", "Count: 0", "")
	g.Do("count")
	gametest.Equal(t, "at a script's question", g.View().Topic("tally"), "Count: 4")
}

func TestAnActionIsCalledOffIfPayingForItMovesTheParty(t *testing.T) {
	g := arena(t, "investigate.anger = 2", `
		on("anger", "banish", function(game, event) if event.cause == "cost" then game:teleport(game:doors()[1]) end end)`)
	g.Do("east", "investigate")
	gametest.Equal(t, "space", g.SpaceAt(g.At), rules.SpaceRoom)
}
