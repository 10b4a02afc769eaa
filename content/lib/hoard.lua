-- Drawing relics.
local hoard = {}

---Draws some that the party does not hold. There may be fewer.
---@param game Game
---@param count integer
---@return string[]
function hoard.draw(game, count)
  local left, drawn = game:entries("relics"), {}
  while #drawn < count and #left > 0 do
    local relic = table.remove(left, game:roll(#left))
    if game:count(relic) == 0 then
      drawn[#drawn + 1] = relic
    end
  end
  return drawn
end

---@param game Game
---@param relic string
---@return string its name, and what it does
function hoard.describe(game, relic)
  return game:name(relic) .. ": " .. game:describe(relic)
end

return hoard
