-- A phase for the well stocked. He grows bolder as the food runs out, and lunch makes it run out sooner.
local attacks = require("attacks")
local sorcerer = require("sorcerer")

boss_phase("siege", sorcerer.phase("goes over to the enemy, for a sandwich"))

fight_option("lunch", {
  of = "boss_phases.siege",
  hits = 1,
  blows = 0,
  ---@param params { lunch: integer }
  cost = function(_, params)
    return { ingredients = params.lunch }
  end,
  ---@param game Game
  ---@param params { lunch: integer }
  run = function(game, params)
    -- The menu showed the odds with this food still in the larder, so it is there for the roll.
    local eaten = game:give("ingredients", params.lunch)
    if not attacks.without_risk(game) then
      game:say("He watches every mouthful, and forgets to retaliate.")
    end
    game:take("ingredients", eaten)
  end,
})
