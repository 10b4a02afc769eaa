-- What the doors' puzzles have in common. A party may back away from one, but the door remembers how it was doing.
local doors = {}

---@param game Game
---@return boolean
function doors.can_be_left(game)
  return game:rule("doors.enabled", false)
end

---Counts a failure at this door, which makes a noise.
---@param game Game
---@param params { anger: integer }
function doors.fail(game, params)
  if doors.can_be_left(game) then
    local failures = game.data.door_failures or {}
    game.data.door_failures, failures[game:here()] = failures, (failures[game:here()] or 0) + 1
    game:add_anger(params.anger)
  end
end

---@param game Game
---@param allowed integer
---@return integer the failures still allowed here, of which there is always one
function doors.left(game, allowed)
  return math.max(1, allowed - ((game.data.door_failures or {})[game:here()] or 0))
end

---The door starts afresh, once it has been beaten or has had its companion.
---@param game Game
---@param solved boolean
---@return boolean solved
function doors.finish(game, solved)
  if game.data.door_failures then
    game.data.door_failures[game:here()] = nil
  end
  return solved
end

return doors
