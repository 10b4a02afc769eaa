-- What follows a room: relics, and at the last a merchant.
local hoard = require("hoard")

---@param game Game
---@param params { choices: integer }
on("room_cleared", "features.relics", function(game, _, params)
  if #game:doors() == 0 then
    return -- there is nothing left to use one on
  end
  local drawn, options = hoard.draw(game, params.choices), {}
  for i, relic in ipairs(drawn) do
    local worth = game:rule("relics." .. relic .. ".worth", 0)
    options[i] = { id = relic, label = hoard.describe(game, relic), worth = worth }
  end
  if #drawn > 0 then
    local relic = drawn[game:choose("The room has relics in it, and you can carry off one. Which?", options)]
    game:give(relic)
    game:say("You take the " .. game:name(relic) .. ".")
  end
end)

---@param game Game
---@param params { merchant_rooms: integer }
on("trade", "features.relics", function(game, _, params)
  local relic = game:stat("rooms_cleared") >= params.merchant_rooms and hoard.draw(game, 1)[1]
  if relic then
    game:offer(relic)
    game:say('"And this fell off a hero." ' .. hoard.describe(game, relic))
  end
end)

-- Gold is no use against the Sorcerer, so it can always be spent before him.
---@param game Game
on("room_cleared", "features.last_merchant", function(game)
  if #game:doors() == 1 and game:rule("merchant.enabled") then
    game:say('A merchant puts her head in. "Only himself left? Then you will not be needing that gold, either way."')
    game:trade()
  end
end, 1)
