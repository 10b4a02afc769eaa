-- What any party can do in a fight of rounds, beside attacking and surrendering.
local attacks = require("attacks")

fight_option("brace", {
  of = "fights",
  priority = -2,
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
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
    attacks.after_the_move(game, params.harm_percent, params.bonus)
  end,
})

fight_option("flee", {
  of = "fights",
  priority = 9,
  label = "Flee",
  flees = true,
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
