-- The hardships in force, which the files in levels/ add.
local hardships = {}

---Adds up one key of them all.
---@param game Game
---@param key string
---@return number
function hardships.sum(game, key)
  local sum = 0
  for _, hardship in pairs(game:rule("hardships", {})) do
    sum = sum + (hardship.enabled and hardship[key] or 0)
  end
  return sum
end

return hardships
