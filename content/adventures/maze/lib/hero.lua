-- The wanderer's load, health, gear and status.
local hero = {}

---A key of an item, or the default if the item has none.
---@param game Game
---@param id string
---@param key string
---@param default? any
---@return any
function hero.item(game, id, key, default)
  return game:rule("items." .. id .. "." .. key, default)
end

---The items held that have a key, such as "weight" or "effect".
---@param game Game
---@param key string
---@return string[]
function hero.held_with(game, key)
  local ids = {}
  for _, id in ipairs(game:held("items")) do
    if hero.item(game, id, key) then
      table.insert(ids, id)
    end
  end
  return ids
end

---Whether there is any such item. Every menu asks, so it stops at the first.
---@param game Game
---@param key string
---@return boolean
function hero.holds_any(game, key)
  for _, id in ipairs(game:held("items")) do
    if hero.item(game, id, key) then
      return true
    end
  end
  return false
end

---@param game Game
---@return integer
function hero.load(game)
  local load = 0
  for _, id in ipairs(game:held("items")) do
    load = load + game:count(id) * hero.item(game, id, "weight", 0)
  end
  return load
end

---@param game Game
---@param label string
---@param counter string
---@param text string with a place for {count}
function hero.show_counter(game, label, counter, text)
  local left = game:count(counter)
  game:set_status(label, left > 0 and sentence(text, { count = left }) or nil)
end

---@param game Game
function hero.show(game)
  game:set_status("Health", game:count("health") .. "/" .. game:rule("items.health.most"))
  game:set_status("Load", hero.load(game) .. "/" .. game:rule("hero.load"))
  hero.show_counter(game, "Shield", "shielding", "{count} blow{unless count=1:s}")
end

---@param game Game
---@param health integer
---@param cause string
---@param epitaph string
function hero.hurt(game, health, cause, epitaph)
  game:take("health", health)
  hero.show(game)
  if game:count("health") == 0 then
    game:lose(cause, epitaph)
  end
end

---Counts one use of an item, which is gone after its last.
---@param game Game
---@param id string
function hero.wear(game, id)
  local uses = hero.item(game, id, "uses", math.huge)
  game.data.worn[id] = (game.data.worn[id] or 0) + 1
  if game.data.worn[id] >= uses then
    game.data.worn[id] = nil
    game:take(id)
    if uses > 1 then
      game:say(sentence("The {item} is worn out.", { item = game:name(id) }))
    end
    hero.show(game)
  end
end

---Finds a neighbouring cell whose kind of space has a key, asking if there are several.
---@param game Game
---@param key string
---@return Cell?
function hero.facing(game, key)
  local ways = {}
  for _, way in ipairs({ "north", "east", "south", "west" }) do
    local cell = game:beside(game:here(), way)
    if cell and game:rule("spaces." .. game:space(cell) .. "." .. key, nil) then
      table.insert(ways, way)
    end
  end
  local way = ways[#ways > 1 and game:choose("Which way?", ways) or 1]
  return way and game:beside(game:here(), way)
end

return hero
