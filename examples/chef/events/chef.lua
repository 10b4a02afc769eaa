---@param game Game
---@return table
local function notebook(game)
  return game:member_data(game:with_calling("chef"))
end

---@param game Game
---@param change Change
---@param params { each: integer }
modify("meal", "callings.chef", function(game, change, params)
  change.fullness = change.fullness + params.each * (notebook(game).meals or 0)
end)

---@param game Game
on("meal", "callings.chef", function(game)
  notebook(game).meals = (notebook(game).meals or 0) + 1
end)
