-- Health, the key, the grenade and the rabbit. The rooms themselves are in rules.toml.

---@param game Game
---@param rule string a rule that names a room
---@return boolean
local function is_here(game, rule)
  return game:rule("rabbit.enabled") and game:rule(rule) == game:place()
end

---@param game Game
---@param view string[]
local function meet_rabbit(game, view)
  if game.data.rabbit_dead then
    table.insert(view, "Tufts of white fur decorate the walls, the ceiling and, somehow, the underside of the stool.")
  elseif game:take("grenade") == 1 then
    game.data.rabbit_dead = true
    game:say("The Killer Rabbit of Caerbannog looks up from a pile of helmets. You pull the pin and count with "
      .. "enormous care, stopping at the right number. The rabbit is now in several places, and the grenade in none.")
    game:pause()
    meet_rabbit(game, view)
  else
    game:take("health", game:count("health"))
    game:lose("rabbit", "A small white rabbit is sitting here. You have just time to say that it looks harmless. "
      .. "So ends another critic of the Killer Rabbit of Caerbannog.")
  end
end

local STEPS = { north = { -1, 0 }, east = { 0, 1 }, south = { 1, 0 }, west = { 0, -1 } }

---@param game Game
---@param view string[]
local function warn_of_rabbit(game, view)
  if not game:rule("rabbit.enabled") or game.data.rabbit_dead then
    return
  end
  local here, lair = "places." .. game:place(), "places." .. game:rule("rabbit.room")
  for _, way in ipairs(game:rule(here .. ".exits", {})) do
    local row, column = game:rule(here .. ".row") + STEPS[way][1], game:rule(here .. ".column") + STEPS[way][2]
    if row == game:rule(lair .. ".row", nil) and column == game:rule(lair .. ".column", nil) then
      local warning = "Gnawed helmets have rolled under the {way} door. Do not go that way unarmed."
      table.insert(view, sentence(warning, { way = way }))
    end
  end
end

---@param game Game
local function arrive(game)
  local view, equipment = { game:rule("places." .. game:place() .. ".view", "A bare room.") }, {}
  -- The key is listed before it is looked for, so it shows from the next move on.
  if game:count("jailer_key") > 0 then
    table.insert(equipment, game:name("jailer_key"))
  elseif game:clue("key_room", game:place()) then
    game:give("jailer_key")
    table.insert(view, "The jailer's key is lying on the floor. You pick it up.")
  end

  if is_here(game, "rabbit.grenade_room") and not game.data.grenade_taken then
    game.data.grenade_taken = true
    game:give("grenade")
    local found = "On a velvet cushion sits {item}. You take it, reverently."
    table.insert(view, sentence(found, { item = game:name("grenade") }))
  end
  if is_here(game, "rabbit.room") then
    meet_rabbit(game, view)
  end
  warn_of_rabbit(game, view)
  if game:count("grenade") > 0 then
    table.insert(equipment, game:name("grenade"))
  end

  local seen = view[1]
  for i = 2, #view do
    seen = sentence("{seen} {more}", { seen = seen, more = view[i] })
  end
  game:set_status("View", seen)
  game:set_status("Health", tostring(game:count("health")))
  game:set_status("Equipment", sentence("{if items:{items}}{unless items:nothing}", { items = equipment }))
end

secret("key_room", {
  ---@param game Game
  ---@param rooms string[]
  draw = function(game, rooms)
    return game:pick(rooms)
  end,
})

---@param game Game
on("start", "hide_key", function(game)
  local rooms, wanted = {}, game:rule("key.room")
  for _, id in ipairs(game:entries("places")) do
    if game:rule("places." .. id .. ".space") ~= "exit" and (wanted == "random" or wanted == id) then
      table.insert(rooms, id)
    end
  end
  if #rooms == 0 then
    error('key.room is "' .. wanted .. '"; use "random", or the id of a place other than the exit')
  end
  game:hide("key_room", rooms)
  arrive(game)
end)

---@param game Game
---@param event Event
on("move", "locked_door", function(game, event)
  if game:space(event.cell) == "exit" and game:count("jailer_key") == 0 then
    game:say("The door is locked. Daylight is an inch away, and you have no key.")
    return false
  end
end)

---@param game Game
on("bump", "wall", function(game)
  game:pause()
end)

---@param game Game
on("enter", "room", function(game)
  game:take("health", game:rule("walking.health"))
  if game:count("health") == 0 then
    game:lose("exhausted", "Your legs give out in the doorway, and the rest of you follows. You are dead.")
  else
    arrive(game)
  end
end)

---@param game Game
---@param event Event
on("game_end", "health", function(game, event)
  game:set_record("Health", tostring(game:count("health")))
  if event.outcome == "lost" then
    game:take("health", game:count("health")) -- only those who get out score for it
  end
end)
