-- Camps, caches and altars: one choice each, once.
local temple = require("temple")

---@type Option
local LATER = { id = "later", label = "Leave it for later", flees = true }

action("rest", {
  label = "Make camp",
  ---@param game Game
  ---@param params { health: integer, lesson: string }
  run = function(game, params)
    local hurt = game:count("health") + params.health <= game:rule("items.health.most")
    local bonus = game:rule("items." .. params.lesson .. ".bonus")
    local choice = game:choose("There is time for one thing.", {
      { id = "sleep", label = sentence("Sleep, for up to {count} health", { count = params.health }) },
      { id = "train", label = sentence("Train, for +{bonus}% in every skill", { bonus = bonus }) },
      LATER,
    }, { solution = hurt and "sleep" or "train" })
    if choice == 1 then
      local regained = game:give("health", params.health)
      game:say(sentence("You dream of frogs, and regain {count} health.", { count = regained }))
    elseif choice == 2 then
      temple.gain(game, params.lesson)
    else
      return false
    end
    temple.finish(game)
  end,
})

action("rummage", {
  label = "Rummage",
  ---@param game Game
  run = function(game)
    local offers, options = temple.here(game, "offers"), {}
    for i, id in ipairs(offers) do
      options[i] = { id = id, label = temple.describe(game, id) }
    end
    table.insert(options, LATER)
    local id = offers[game:choose("You have room for one.", options)]
    if id == nil then
      return false
    end
    temple.gain(game, id)
    temple.finish(game)
  end,
})

action("pray", {
  label = "Approach the altar",
  ---@param game Game
  ---@param params { theft_chance: number, theft_harm: integer }
  run = function(game, params)
    local gift, toll, jewels = temple.here(game, "gift"), temple.here(game, "toll"), temple.here(game, "jewels")
    local offer = { count = toll, gift = temple.describe(game, gift) }
    local theft = { count = jewels, harm = params.theft_harm }
    local choice = game:choose("The altar will deal with you once.", {
      { id = "give", label = sentence("Give {count} health for the {gift}", offer) },
      {
        id = "pry",
        label = sentence("Pry out {count} jewels, or lose {harm} health trying", theft),
        odds = params.theft_chance,
      },
      LATER,
    }, { solution = game:count("health") > 2 * toll and "give" or "later" })
    if choice == 1 then
      temple.gain(game, gift)
      temple.hurt(game, toll)
    elseif choice == 3 then
      return false
    elseif game:chance(params.theft_chance) then
      local gained = { count = game:give("jewels", jewels) }
      game:say(sentence("The altar is looking the other way. You gain {count} jewels.", gained))
    else
      game:say("It bites.")
      temple.hurt(game, params.theft_harm)
    end
    temple.finish(game)
  end,
})
