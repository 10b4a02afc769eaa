-- A phase for the thorough. Exploring, treasure and friends each offer a way through.
local sorcerer = require("sorcerer")

boss_phase("wards", sorcerer.phase("is swallowed by the green fire"))

fight_option("flaw", {
  of = "boss_phases.wards",
  label = "Seek a flaw, from what you have explored",
  cost = function(_, params)
    return { anger = params.flaw_anger }
  end,
  ---@param game Game
  odds = function(game, params)
    return math.min(params.base_chance + params.per_explored * game:stat("spaces_explored"), params.best_chance)
  end,
})

---@param game Game
---@return string?
local function cheapest_treasure(game)
  return game:held("treasures")[1]
end

fight_option("hurl", {
  of = "boss_phases.wards",
  label = "Hurl a treasure",
  when = cheapest_treasure,
  cost = function(game)
    return { [cheapest_treasure(game)] = 1 }
  end,
  odds = function(_, params)
    return params.treasure_chance
  end,
})

---@param game Game
on("won_over", "features.favours", function(game)
  game:give("favour")
end)

fight_option("friend", {
  of = "boss_phases.wards",
  label = "Call on a friend",
  cost = { favour = 1 },
  odds = function(_, params)
    return params.friend_chance
  end,
})
