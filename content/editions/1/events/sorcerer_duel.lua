-- The last phase: the combat formula, round by round. Good weapons and full stomachs tell.
local sorcerer = require("sorcerer")

---Counts those who are fed enough to charge, after they have spent some fullness.
---@param game Game
---@param params Params
---@param spent integer
---@return integer
local function chargers(game, params, spent)
  local count, enough = 0, params.charge_fullness
  for member = 1, game:party_size() do
    if game:feed(member, -spent) >= enough then
      count = count + 1
    end
  end
  return count
end

---@param game Game
---@param params Params
boss_phase("duel", function(game, params)
  game:say("Out of tricks, he swells with anger, and picks up the table.")
  -- Every step spent preparing has made him angrier, and so stronger.
  local rating = params.rating + math.floor(game:stat("anger") * params.anger_percent / 100)
  local hits, wounds = params.hits, params.wounds
  ---@type Option
  local strike = { id = "strike", label = "Strike", odds = game:odds(0, rating) }
  ---@type Option
  local charge = { id = "charge", label = "Charge with the well fed; all lose " .. params.charge_cost .. " fullness" }
  local with_charge, without = { strike, charge, sorcerer.flee }, { strike, sorcerer.flee }
  local fed = chargers(game, params, 0)
  while hits > 0 do
    local bonus = fed * params.charge_bonus
    charge.odds = game:odds(bonus, rating)
    local options = fed > 0 and with_charge or without
    local way = options[game:choose(("Hits needed: %d. Wounds until you lose: %d."):format(hits, wounds), options)]
    if way.flees then
      return "fled"
    elseif way == charge then
      fed = chargers(game, params, params.charge_cost)
    end

    if game:clash(way == charge and bonus or 0, rating) then
      hits = hits - 1
      game:say("A hit! He shrinks a little.")
    else
      wounds = wounds - 1
      game:say("The table finds you.")
      if wounds <= 0 then
        return sorcerer.defeat(game, params, "is under the table when it lands")
      end
    end
  end
  return "won"
end)
