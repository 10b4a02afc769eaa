package gametest

import (
	"testing"

	"dungeonescape/internal/load"
)

// The cellar's riddle and its answer. Tests check that Solution is never shown to the player.
const (
	Riddle   = "What is the word?"
	Solution = "xyzzy"
)

const cellarRules = `
[adventure]
id = "cellar"
title = "The Cellar"
intro = "You are in a cellar."

[party]
size = 1
names = ["Ann"]
ask_names = false

[map]
file = "cellar.txt"

[spaces]
normal = { symbol = ".", actions = ["move", "giveup"] }
wall = { symbol = "#", solid = true }
exit = { symbol = "E", name = "the way out" }
lever = { symbol = "L", name = "a lever", actions = ["move", "giveup"] }
npc = { symbol = "N", name = "a stranger", hidden = true, actions = ["move", "giveup"], text = "Someone coughs." }

[score]
win = 100
turn = 1
`

const cellarMap = `
##########
#S...L.N.#
#.######.#
#........#
#.######E#
##########
`

const cellarScript = `
action("ponder", { label = "Ponder", run = function(game)
  game:say("A voice speaks. It has rolled " .. game:roll(1000000) .. ".")
  local right = game:ask("` + Riddle + `", { solution = "` + Solution + `" }) == "` + Solution + `"
  game:choose("Whose side are you on?", { "Save the goblin", { label = "Exit quietly", odds = 40, flees = true } }, { solution = 1 })
  game:confirm("Are you sure?")
  game:say(right and "Right." or "Wrong.")
end })

action("nap", { label = "Nap", run = function(game)
  game:say("You doze.")
  game:pause()
  game:say("You wake.")
end })
`

// Cellar writes out a small adventure for tests, which stays the same when the built-in games are tuned.
func Cellar(t testing.TB) load.Request {
	t.Helper()
	return load.Request{Content: Folder(t, map[string]string{"rules.toml": cellarRules, "maps/cellar.txt": cellarMap, "events/cellar.lua": cellarScript})}
}
