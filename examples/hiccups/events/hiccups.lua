---@param game Game
misfortune("hiccups", function(game)
  game:start_effect("hiccups")
end)

---@param change Change
---@param params { noise: integer }
modify("anger", "effects.hiccups", function(_, change, params)
  if change.cause == "step" then
    change.amount = change.amount + params.noise
  end
end)
