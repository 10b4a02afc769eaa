-- Tools and spells. An item's "effect" in rules.toml names one of these.
local hero = require("hero")
local locks = require("locks")
local battle = require("battle")

---Each returns why it cannot be done, or nothing when it has been.
---@type table<string, fun(game: Game, id: string, power: integer): string?>
local effects = {}

function effects.dig(game, id)
  local wall = hero.facing(game, "strength")
  if not wall then
    return "There is no plaster or brick beside you, and stone is too hard."
  end
  -- A string key, as a large number would make a long, empty list.
  local spot = tostring(wall)
  local blows = (game.data.dug[spot] or 0) + 1
  if blows >= game:rule("spaces." .. game:space(wall) .. ".strength") then
    game.data.dug[spot] = nil
    game:set_space(wall, "normal")
    game:say("The wall comes down.")
  else
    game.data.dug[spot] = blows
    game:say("Chips fly. The wall is weaker.")
  end
  hero.wear(game, id)
end

function effects.pick_lock(game, id)
  local door = hero.facing(game, "pick_chance")
  if not door then
    return "There is no lock beside you."
  end
  locks.pick(game, door, id)
end

function effects.unlock(game, id)
  local door = hero.facing(game, "pick_chance")
  if not door then
    return "There is no lock beside you."
  end
  game:set_space(door, "open_door")
  game:say("You read the scroll aloud. The door apologises and opens.")
  hero.wear(game, id)
end

function effects.burn(game, id, power)
  game:give("torchlight", power)
  game:set_sight(hero.item(game, id, "sight"))
  game:say("The torch catches, and the dark backs off.")
  hero.wear(game, id)
end

function effects.light(game, id, power)
  game:set_dark(game:here(), power, false)
  game:say("Noon happens, locally.")
  hero.wear(game, id)
end

function effects.heal(game, id, power)
  local healed = game:give("health", power)
  if healed == 0 then
    return "You are not hurt."
  end
  game:say(sentence("It tastes of pond. You regain {count} health.", { count = healed }))
  hero.wear(game, id)
end

function effects.attack(game, id, power)
  local cell, monster = game:nearest_creature(hero.item(game, id, "range"))
  if not (cell and monster) then
    return "There is no monster in a clear line."
  end
  game:say("Sparks leap from the wand.")
  battle.meet(game, monster)
  battle.wound(game, cell, monster, power)
  hero.wear(game, id)
end

function effects.shield(game, id, power)
  game:give("shielding", power)
  game:say("The air around you hardens.")
  hero.wear(game, id)
end

action("use", {
  label = "Use",
  ---@param game Game
  when = function(game)
    return hero.holds_any(game, "effect")
  end,
  args = {
    {
      prompt = "Use what?",
      ---@param game Game
      choices = function(game)
        local options = {}
        for i, id in ipairs(hero.held_with(game, "effect")) do
          local left = hero.item(game, id, "uses", 1) - (game.data.worn[id] or 0)
          local label = sentence("{item} (uses left: {left})", { item = game:name(id), left = left })
          options[i] = { id = id, label = label }
        end
        return options
      end,
    },
  },
  ---@param game Game
  ---@param id string
  run = function(game, _, id)
    local effect = effects[hero.item(game, id, "effect")] or error("items." .. id .. ".effect names no effect")
    local refusal = effect(game, id, hero.item(game, id, "power", 0))
    if refusal then
      game:say(refusal)
      return false
    end
    hero.show(game)
  end,
})
