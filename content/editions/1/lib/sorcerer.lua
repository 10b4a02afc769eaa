-- What the Sorcerer's phases have in common.
local sorcerer = {}

---@type Option
sorcerer.flee = { id = "flee", label = "Flee (he grows angrier, and starts afresh)", flees = true }

---Losing a phase costs a companion and angers him, on top of an ordinary defeat.
---@param game Game
---@param params Params
---@param how string what becomes of the companion
---@return Outcome
function sorcerer.defeat(game, params, how)
  local companion = game:pick_companion()
  if companion then
    game:lose_member(companion, how)
  end
  game:add_anger(params.anger)
  return "lost"
end

return sorcerer
