-- A phase for the quick. Every step spent preparing has made him angrier, and so stronger. Full stomachs tell.
local party = require("party")
local sorcerer = require("sorcerer")

boss_phase("duel", sorcerer.phase("is under the table when it lands"))

---@param game Game
---@param params { charge_bonus: integer, charge_fullness: integer, charge_cost: integer }
---@param spent integer the fullness that they have already paid
---@return integer
local function charge_bonus(game, params, spent)
  return params.charge_bonus * party.fed(game, params.charge_fullness - spent)
end

fight_option("charge", {
  of = "boss_phases.duel",
  label = "All charge: the well fed add edge",
  hits = 1,
  when = function(game, params)
    return charge_bonus(game, params, 0) > 0
  end,
  cost = function(_, params)
    return { fullness = params.charge_cost }
  end,
  ---@param game Game
  odds = function(game, params)
    return game:odds(charge_bonus(game, params, 0))
  end,
  ---@param game Game
  run = function(game, params)
    game:attack(charge_bonus(game, params, params.charge_cost))
  end,
})
