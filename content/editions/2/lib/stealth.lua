---An anger modifier that lets params.quiet_chance of the party's steps go unheard.
---@param game Game
---@param change Change
---@param params { quiet_chance: number }
return function(game, change, params)
  if change.cause == "step" and game:chance(params.quiet_chance) then
    change.amount = 0
  end
end
