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

---Adds the way to back away to a door's menu, if the rules allow it.
---@param game Game
---@param options (string|Option)[]
---@param anger? integer what it costs, at a door that would start afresh
---@return (string|Option)[]
function doors.with_way_out(game, options, anger)
  if doors.can_be_left(game) then
    local cost = anger and { anger = anger }
    options[#options + 1] = { id = "leave", label = "Back away", flees = true, worth = -20, cost = cost }
  end
  return options
end

-- What losing a companion is worth, for bots.
doors.COMPANION = -150

return doors
