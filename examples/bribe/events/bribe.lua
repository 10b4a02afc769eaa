fight_option("bribe", {
  label = "Offer a bribe",
  ends = "passed", -- if the odds succeed; if not, it is a miss
  ---@param game Game
  when = function(game)
    return game:fighting().rating < 6
  end,
  ---@param game Game
  ---@param params { gold_per_rating: integer }
  cost = function(game, params)
    return { gold = params.gold_per_rating * game:fighting().rating }
  end,
  ---@param params { chance: number }
  odds = function(_, params)
    return params.chance
  end,
})
