-- The curses are the entries of [effects] that say curse = true.
local curses = {}

---Lists those that are not on the party, and that the Sorcerer has not announced as his next.
---@param game Game
---@return string[]
function curses.unlaid(game)
  local announced, left = game.data.curse and game.data.curse.id, {}
  for _, effect in ipairs(game:entries("effects", "curse")) do
    if effect ~= announced and not game:effect(effect) then
      left[#left + 1] = effect
    end
  end
  return left
end

return curses
