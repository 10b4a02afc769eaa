-- Seeing, getting and dropping things.
local hero = require("hero")

---@param game Game
---@param id string
---@return Option
local function option(game, id)
  local points, weight = hero.item(game, id, "points", 0), hero.item(game, id, "weight", 0)
  local facts = { item = game:name(id), weight = weight, value = math.max(0, points) }
  return { id = id, label = sentence("{item} (weight {weight}{if value:, value {value}})", facts) }
end

---@param game Game
---@param ids string[]
---@return Option[]
local function options(game, ids)
  local list = {}
  for i, id in ipairs(ids) do
    list[i] = option(game, id)
  end
  return list
end

---@param game Game
---@param id string
---@return boolean any
local function pick_up(game, id)
  local weight, count = hero.item(game, id, "weight", 0), game:count_at(game:here(), id)
  if weight > 0 then
    count = math.max(0, math.min(count, math.floor((game:rule("hero.load") - hero.load(game)) / weight)))
  end
  count = game:remove(game:here(), id, game:give(id, count))
  if count == 0 then
    game:say(sentence("The {item} is more than you can carry. Drop something first.", { item = game:name(id) }))
  else
    game:say(sentence("You take the {item}{unless count=1: x{count}}.", { item = game:name(id), count = count }))
  end
  return count > 0
end

---@param game Game
on("enter", "things", function(game)
  for _, id in ipairs(game:things()) do
    game:say(sentence("Here: {item}.", { item = option(game, id).label }))
  end
end)

action("get", {
  label = "Get",
  aliases = { "g", "take" },
  ---@param game Game
  when = function(game)
    return #game:things() > 0
  end,
  args = {
    {
      prompt = "Get what?",
      default = "all",
      ---@param game Game
      choices = function(game)
        local list = options(game, game:things())
        table.insert(list, { id = "all", label = "all of it" })
        return list
      end,
    },
  },
  ---@param game Game
  ---@param wanted string
  run = function(game, _, wanted)
    local took = false
    for _, id in ipairs(wanted == "all" and game:things() or { wanted }) do
      took = pick_up(game, id) or took
    end
    hero.show(game)
    return took
  end,
})

action("drop", {
  label = "Drop",
  ---@param game Game
  when = function(game)
    return hero.holds_any(game, "weight")
  end,
  args = {
    {
      prompt = "Drop what?",
      ---@param game Game
      choices = function(game)
        return options(game, hero.held_with(game, "weight"))
      end,
    },
  },
  ---@param game Game
  ---@param id string
  run = function(game, _, id)
    game:take(id, game:put(game:here(), id))
    game:say(sentence("You put down one {item}.", { item = game:name(id) }))
    hero.show(game)
  end,
})
