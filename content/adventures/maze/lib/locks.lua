-- Picking and forcing locked doors.
local hero = require("hero")
local locks = {}

---@param game Game
---@param door Cell
---@return number? percent nil if it is not locked
function locks.pick_odds(game, door)
  local base = game:rule("spaces." .. game:space(door) .. ".pick_chance", nil)
  local practice = game:count("practice") * game:rule("locks.practice_chance")
  return base and math.min(base + practice, game:rule("locks.best_chance"))
end

---@param game Game
---@param door Cell
---@param lockpick string
---@return boolean opened
function locks.pick(game, door, lockpick)
  local opened = game:chance(locks.pick_odds(game, door) or 0)
  game:give("practice")
  game:say(opened and "The lock gives with a click." or "The lock holds, but you are getting the feel of it.")
  if opened then
    game:set_space(door, "open_door")
  end
  hero.wear(game, lockpick)
  return opened
end

---@param game Game
---@param door Cell
---@param odds number
---@return boolean opened
function locks.force(game, door, odds)
  if game:chance(odds) then
    game:say("The door bursts off its hinges.")
    game:set_space(door, "broken_door")
    return true
  end
  game:say(sentence("The door wins. You lose {count} health.", { count = game:rule("locks.force_harm") }))
  hero.hurt(game, game:rule("locks.force_harm"), "door", "You are beaten to death by a door, which did not move.")
  return false
end

return locks
