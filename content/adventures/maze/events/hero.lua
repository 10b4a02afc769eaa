-- Setting out, the torch burning down, and the end.
local hero = require("hero")
local battle = require("battle")

---@param game Game
on("start", "hero", function(game)
  game.data = { worn = {}, dug = {}, met = {}, slain = {} }
  hero.show(game)
end)

---@param game Game
on("turn", "torch", function(game)
  if game:take("torchlight") == 0 then
    return
  end
  hero.show_counter(game, "Torch", "torchlight", "{count} turn{unless count=1:s}")
  if game:count("torchlight") == 0 then
    game:set_sight(game:rule("map.sight"))
    game:say("Your torch goes out.")
  end
end)

---@param game Game
on("game_end", "hero", function(game)
  local value = 0
  for _, id in ipairs(game:held("items")) do
    value = value + game:count(id) * hero.item(game, id, "points")
  end
  game:set_record("Treasure value", tostring(value))
  game:set_record("Monsters met", battle.record(game, "met"))
  game:set_record("Monsters slain", battle.record(game, "slain"))
end)
