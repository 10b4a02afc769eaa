-- Two doors that set no puzzle, but have a price. tables/doors.toml has their effects.
local curses = require("curses")
local doors = require("doors")

-- The Sorcerer's rating. He is above exhibition matches.
local BOSS = 6

---@param game Game
---@param params { gold: integer, ingredients: integer, armor: integer, fullness: integer }
puzzle("toll_door", function(game, params)
  game:say("The door has a slot, a tariff and a small smile. It takes any one thing, and opens without a sound.")
  game:say(game:describe("effects.toll_paid"))
  local options = {
    { id = "gold", label = "Pay in coin", cost = { gold = params.gold } },
    { id = "food", label = "Pay in food", cost = { ingredients = params.ingredients } },
    { id = "armor", label = "Pay in scrap", cost = { armor = params.armor } },
    { id = "blood", label = "Pay in person", cost = { fullness = params.fullness } },
  }
  if game:count("armor") <= game:party_size() then
    options[3].worth = -40 -- for bots: the suit is being worn
  end
  if options[game:choose("How do you pay?", doors.with_way_out(game, options))].flees then
    return "fled"
  end
  game:start_effect("toll_paid")
  return true
end)

---@param game Game
---@param params { gold: integer }
puzzle("contract_door", function(game, params)
  game:say("The door unrolls a contract, and a pen on a chain. It opens for either signature.")
  local unlaid, options = curses.unlaid(game), {}
  -- The door's place picks the curse, so that backing away does not get another.
  local curse = unlaid[1 + game:here() % math.max(1, #unlaid)]
  if curse then
    local name, does = game:rule("effects." .. curse .. ".name", curse), game:describe("effects." .. curse)
    local label = sentence(
      "Sign, to be paid {gold} gold and get the {curse} for good. {does}",
      { gold = params.gold, curse = name, does = does }
    )
    options[1] = { id = "curse", label = label, gives = { gold = params.gold }, worth = params.gold - 30 }
  end
  if select(2, game:behind()) ~= BOSS then
    local label = sentence("Sign for an exhibition match. {does}", { does = game:describe("effects.exhibition_match") })
    options[#options + 1] = { id = "match", label = label, worth = -8 }
  end
  if #options == 0 then
    game:say("There is nothing left to sign for. It lets you in, for the goodwill.")
    return true
  end
  local signed = options[game:choose("Where do you sign?", doors.with_way_out(game, options), { deducible = true })].id
  if signed == "curse" then
    local gold = game:give("gold", params.gold)
    game:say(sentence("{count} gold drops out of the letterbox, with something stuck to it.", { count = gold }))
    game:start_effect(curse)
  elseif signed == "match" then
    game:start_effect("exhibition_match")
  end
  return signed ~= "leave" or "fled"
end)
