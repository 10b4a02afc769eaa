-- What the items do. tables/items.toml has their numbers.
local party = require("party")

item("oil", { where = "fight", label = "Oil your blades", effect = "oiled" })

item("net", { where = "fight", label = "Throw a net", effect = "netted" })

item("bomb", {
  where = "fight",
  label = "Throw a firebomb",
  ---@param params { hit_chance: number }
  odds = function(_, params)
    return params.hit_chance
  end,
  ---@param params { hits: integer }
  hits = function(_, params)
    return params.hits
  end,
})

item("salve", party.healing({}, function(_, patient)
  return "Salve " .. patient
end))

item("lockpick", { label = "Use a lockpick, quietly", opens = "quietly" })

item("incense", {
  where = "map",
  misfortune = false,
  ---@param params { anger: integer }
  label = function(_, params)
    return "Burn incense: anger falls by " .. params.anger
  end,
  ---@param game Game
  when = function(game, params)
    return game:stat("anger") >= params.anger
  end,
  worth = function(_, params)
    return 3 * params.anger
  end,
  ---@param game Game
  ---@param params { anger: integer }
  run = function(game, params)
    game:say("It smells like his mother's house. Anger falls by " .. params.anger .. ".")
    game:add_anger(-params.anger)
  end,
})

-- It comes last, so that it is not spent on what something else has averted.
---@param game Game
---@param change Change
modify("misfortune", "items.amulet", function(game, change)
  if change.id then
    game:take("amulet")
    game:say("A misfortune comes your way, and your " .. game:name("amulet") .. " kicks it and dies.")
    change.id = nil
  end
end, 10)


