-- The traits that are more than numbers. tables/traits.toml has them all.

---@param change Change
---@param params { round_percent: integer }
modify("terms", "traits.enraged", function(_, change, params)
  change.c = change.c * (100 + params.round_percent * (change.round - 1)) / 100
end)

---@param change Change
---@param params { gold: integer }
modify("spoils", "traits.thief", function(_, change, params)
  change.gold = change.gold + params.gold
end)

---@param game Game
---@return integer
local function rating(game)
  return (select(2, game:foe()))
end

fight_option("payoff", {
  of = "traits.greedy",
  label = "Pay it to leave, with its spoils",
  ends = "passed",
  ---@param params { gold_per_rating: integer }
  cost = function(game, params)
    return { gold = params.gold_per_rating * rating(game) }
  end,
  ---@param game Game
  run = function(game)
    game:say("The " .. game:foe() .. " counts it twice, and has never seen you.")
    return "passed"
  end,
})

fight_option("feed", {
  of = "traits.hungry",
  label = "Lure it away with food, for no spoils",
  ends = "passed",
  ---@param params { kg_per_rating: integer }
  cost = function(game, params)
    return { ingredients = params.kg_per_rating * rating(game) }
  end,
  ---@param game Game
  run = function(game)
    game:say("The " .. game:foe() .. " follows your supper down the corridor.")
    return "passed"
  end,
})
