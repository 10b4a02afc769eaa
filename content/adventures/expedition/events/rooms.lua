-- Arriving in a room, and the passage that closes.
local temple = require("temple")

on("start", "first_room", temple.show)

---@param game Game
---@param event Event
on("enter", "room", function(game, event)
  game.data.progress = nil
  local closes = game:rule("places." .. game:place() .. ".closes", nil)
  if closes and game:passable(event.cell, closes) and game:beside(event.cell, closes) == game:previous() then
    game:set_wall(event.cell, closes, true)
    local collapse = "Behind you the beam retires, and the passage {way} falls in. There is no way back."
    game:say(sentence(collapse, { way = closes }))
  end
  local arrival = { room = temple.here(game, "title"), enhancements = temple.list(game, game.name) }
  game:say(sentence("You come to {room}. Enhancements: {enhancements}.", arrival))
  temple.show(game)
end)

---@param game Game
on("game_end", "haul", function(game)
  game:set_record("Enhancements", temple.list(game, game.name))
  game:set_record("Jewels", tostring(game:count("jewels")))
end)
