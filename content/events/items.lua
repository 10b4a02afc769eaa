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

item("salve", { misfortune = false, feeds = party.portion })

item("lockpick", { label = "Use a lockpick, quietly", opens = "quietly" })

item("incense", {
  where = "map",
  misfortune = false,
  ---@param params { anger: integer }
  worth = function(_, params)
    return 3 * params.anger
  end,
  ---@param game Game
  ---@param params { anger: integer }
  run = function(game, params)
    game:say(sentence("It smells like his mother's house. Anger falls by {count}.", { count = params.anger }))
    game:add_anger(-params.anger)
  end,
})

-- It comes last, so that it is not spent on what something else has averted.
---@param game Game
---@param change Change
modify("misfortune", "items.amulet", function(game, change)
  if change.id then
    game:take("amulet")
    game:say(sentence(
      "A misfortune comes your way, and your {thing} kicks it and dies.",
      { thing = game:name("amulet") }
    ))
    change.id = nil
  end
end, 10)
