-- The last phase: the combat formula, round by round. Good weapons and full stomachs tell.
local sorcerer = require("sorcerer")

---@param game Game
---@param params Params
---@return integer[] members those who are fed enough to charge
local function chargers(game, params)
  local members = {}
  for member = 1, game:party_size() do
    local _, fullness = game:member(member)
    if fullness >= params.charge_fullness then
      members[#members + 1] = member
    end
  end
  return members
end

---@param game Game
---@param params Params
boss_phase("duel", function(game, params)
  game:say("Out of tricks, he grows to twice your height and picks up the table.")
  local hits, wounds = params.hits, params.wounds
  while hits > 0 do
    local fed = chargers(game, params)
    local bonus = #fed * params.charge_bonus
    local options = { { id = "strike", label = "Strike", odds = game:odds(0, params.rating) } }
    if #fed > 0 then
      local label = ("Charge, costing %d of you %d fullness each"):format(#fed, params.charge_cost)
      table.insert(options, { id = "charge", label = label, odds = game:odds(bonus, params.rating) })
    end
    table.insert(options, sorcerer.flee)

    local way = options[game:choose(("Hits needed: %d. Wounds until you lose: %d."):format(hits, wounds), options)]
    if way.flees then
      return "fled"
    elseif way.id == "charge" then
      for _, member in ipairs(fed) do
        game:feed(member, -params.charge_cost)
      end
    end

    if game:clash(way.id == "charge" and bonus or 0, params.rating) then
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
