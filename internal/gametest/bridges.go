package gametest

import (
	"testing"

	"dungeonescape/internal/load"
)

const bridgesRules = `
[adventure]
id = "bridges"
title = "The Bridges"

[party]
size = 1
names = ["Ann"]
ask_names = false

[map]
file = "bank.txt"
shown = false

[spaces]
normal = { symbol = ".", actions = ["cross"] }
wall = { symbol = "#", solid = true }
exit = { symbol = "E" }
`

const bridgesScript = `
action("cross", { label = "Cross a bridge", run = function(game)
  local odds = { 90, 40, 89 }
  local chosen = game:choose("Which bridge?", {
    { id = "stone", label = "The stone one", odds = odds[1] },
    { id = "rope", label = "The <b>rope</b> one", odds = odds[2] },
    { id = "wood", label = "The wooden one", odds = odds[3] },
  })
  if not game:chance(odds[chosen]) then
    return game:lose("fell", "The bridge gives way.")
  end
  game:say("The bridge holds.")
  game.data.crossed = (game.data.crossed or 0) + 1
  if game.data.crossed == 3 then
    game:win("crossed", "You are across.")
  end
end })
`

// Bridges writes out an adventure whose chances can be worked out by hand. The party must cross three times, by a bridge
// of stone, rope or wood, which hold 90, 40 and 89 times in 100. Any script that is given replaces that one.
func Bridges(t testing.TB, script ...string) load.Request {
	t.Helper()
	script = append(script, bridgesScript)
	return load.Request{Content: Folder(t, map[string]string{"rules.toml": bridgesRules, "maps/bank.txt": "S.E\n", "events/cross.lua": script[0]})}
}
