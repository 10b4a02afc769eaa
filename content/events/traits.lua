-- The traits that add a fight option. tables/traits.toml has them all.

---@param game Game
---@return integer
local function rating(game)
  return (select(2, game:foe()))
end

fight_option("payoff", {
  of = "traits.greedy",
  label = "Pay it to leave. It keeps its spoils",
  ends = "passed",
  ---@param params { gold_per_rating: integer }
  cost = function(game, params)
    return { gold = params.gold_per_rating * rating(game) }
  end,
  ---@param game Game
  run = function(game)
    game:say(sentence("The {foe} counts it twice, and has never seen you.", { foe = game:foe() }))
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
    game:say(sentence("The {foe} follows your supper down the corridor.", { foe = game:foe() }))
    return "passed"
  end,
})
