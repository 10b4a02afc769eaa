-- Walking into doors and walls, and shutting a door on what follows.
local hero = require("hero")
local locks = require("locks")

---@param game Game
---@param door Cell
---@param pick_odds number
---@return boolean opened
local function try_lock(game, door, pick_odds)
  local kind = "spaces." .. game:space(door)
  local force_odds = game:rule(kind .. ".force_chance")
  local options = { { id = "force", label = "Force it", odds = force_odds } }
  for _, id in ipairs(hero.held_with(game, "effect")) do
    if hero.item(game, id, "effect") == "pick_lock" then
      local label = sentence("Try the {item}", { item = game:name(id) })
      table.insert(options, { id = id, label = label, odds = pick_odds })
    end
  end
  table.insert(options, { id = "leave", label = "Leave it", flees = true })

  local way = options[game:choose(sentence("It is {door}.", { door = game:rule(kind .. ".name") }), options)]
  if way.flees then
    return false
  end
  game:spend_turn()
  if way.id == "force" then
    return locks.force(game, door, force_odds)
  end
  return locks.pick(game, door, way.id)
end

---@param game Game
---@param event Event
on("move", "doors", function(game, event)
  local space = game:space(event.cell)
  if space == "shut_door" then
    game:set_space(event.cell, "open_door")
    game:say("You push the door open.")
  elseif space ~= "normal" then
    local pick_odds = locks.pick_odds(game, event.cell)
    return not pick_odds or try_lock(game, event.cell, pick_odds)
  end
end)

---The open door that the wanderer has just come through, with nothing in it.
---@param game Game
---@return boolean
local function door_behind(game)
  local door = game:previous()
  return game:space(door) == "open_door" and door ~= game:here() and #game:things(door) == 0
end

action("shut", {
  label = "Shut the door",
  aliases = { "close" },
  when = door_behind,
  ---@param game Game
  run = function(game)
    game:set_space(game:previous(), "shut_door")
    game:say("You shut the door behind you. Monsters have no head for handles.")
  end,
})
