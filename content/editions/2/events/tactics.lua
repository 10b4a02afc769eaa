-- What any party can do in a fight of rounds, beside attacking and surrendering.

fight_option("brace", {
  of = "fights",
  priority = -2,
  ---@param params { harm_percent: integer }
  label = function(_, params)
    return "Brace: take " .. params.harm_percent .. "% of the move, then attack"
  end,
  ---@param game Game
  when = function(game)
    local _, _, move = game:standing()
    return move
  end,
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
  end,
  ---@param game Game
  ---@param params { bonus: integer }
  odds = function(game, params)
    return game:odds(params.bonus)
  end,
  ---@param params { harm_percent: integer }
  suffers = function(_, params)
    return params.harm_percent
  end,
  hits = 1,
  blows = 1,
  ---@param game Game
  ---@param params { bonus: integer, harm_percent: integer }
  run = function(game, params)
    game:suffer(params.harm_percent)
    if game:clash(params.bonus) then
      game:hit()
    else
      game:miss()
    end
  end,
})

fight_option("flee", {
  of = "fights",
  priority = 9,
  label = "Flee",
  flees = true,
  ---@param game Game
  when = function(game)
    return not game:has_trait("relentless")
  end,
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
  end,
  ---@param game Game
  run = function(game)
    game:say({ "You withdraw, at a sprint.", "You remember an appointment elsewhere." })
    return "fled"
  end,
})
