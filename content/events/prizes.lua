-- Where relics come from, and the merchant who comes before the last room.
local hardships = require("hardships")
local hoard = require("hoard")

-- What going with a relic that is held adds to another's worth, for bots.
local PARTNER_WORTH = 40

---@param game Game
---@param params { choices: integer, partner_chance: number }
on("room_cleared", "features.relics", function(game, _, params)
  if #game:doors() == 0 or params.choices < 1 then
    return -- there is nothing left to use one on
  end
  local partners, goes_with = hoard.partners(game)
  local count = math.max(1, params.choices - hardships.sum(game, "fewer_relics"))
  local drawn = hoard.draw(game, count, hoard.draw_from(game, partners, game:chance(params.partner_chance) and 1 or 0))
  local options, catches = {}, 0
  for i, relic in ipairs(drawn) do
    local label, worth = hoard.describe(game, relic), game:rule("relics." .. relic .. ".worth", 0)
    if goes_with[relic] then
      label = sentence("{relic} It goes with your {partner}.", { relic = label, partner = game:name(goes_with[relic]) })
      worth = worth + PARTNER_WORTH
    end
    options[i] = { id = relic, label = label, gives = { [relic] = 1 }, worth = worth }
    catches = catches + (game:rule("relics." .. relic .. ".catch", false) and 1 or 0)
  end
  if catches == #drawn then -- nobody is made to take a drawback
    options[#options + 1] = { id = "none", label = "Take none" }
  end
  local question = "The room has relics in it, and you can carry off one. Which?"
  local relic = #drawn > 0 and drawn[game:choose(question, options)]
  if relic then
    game:give(relic)
    game:say(sentence("You take the {relic}.", { relic = game:name(relic) }))
  end
end)

---@param game Game
---@param params { merchant_rooms: integer, first_shop: integer }
on("trade", "features.relics", function(game, _, params)
  local fewer = hardships.sum(game, "fewer_relics")
  if game:stat("turns") == 0 and game:stat("rooms_cleared") == 0 then
    for _, relic in ipairs(hoard.draw_from(game, game:entries("relics", "catch"), params.first_shop - fewer)) do
      game:offer(relic)
      game:say(sentence("Going cheap, with a catch. {relic}", { relic = hoard.describe(game, relic) }))
    end
  elseif game:stat("rooms_cleared") >= params.merchant_rooms then
    for _, relic in ipairs(hoard.draw(game, 1 - fewer)) do
      game:offer(relic)
      game:say(sentence('"And this fell off a hero." {relic}', { relic = hoard.describe(game, relic) }))
    end
  end
end)

-- So that gold can always be spent before the Sorcerer.
---@param game Game
on("room_cleared", "features.last_merchant", function(game)
  if #game:doors() == 1 and game:rule("merchant.enabled") then
    game:say('A merchant puts her head in. "Only himself left? Then this is my last chance, either way."')
    game:trade()
  end
end, 1)
