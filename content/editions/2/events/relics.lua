-- What the relics do. tables/relics.toml has their numbers.
local party = require("party")

-- Those that change the terms of a fight.

---@param game Game
---@param params { anger_each: integer }
modify("terms", "relics.grudge", function(game, change, params)
  change.d = change.d + math.floor(game:stat("anger") / params.anger_each)
end)

---@param game Game
---@param params { most: integer, gold_each: integer }
modify("terms", "relics.purse", function(game, change, params)
  change.d = change.d + math.min(params.most, math.floor(game:count("gold") / params.gold_each))
end)

---@param game Game
---@param params { each: integer }
modify("terms", "relics.veil", function(game, change, params)
  local fallen = #game:fallen()
  change.w, change.a = change.w + params.each * fallen, change.a + fallen
end)

---@param game Game
---@param params { each: integer, fullness: integer }
modify("terms", "relics.belt", function(game, change, params)
  change.d = change.d + params.each * party.fed(game, params.fullness)
end)

---@param game Game
---@param params { each: integer }
modify("terms", "relics.mirror", function(game, change, params)
  for _, effect in ipairs(game:effects()) do
    if game:rule("effects." .. effect .. ".curse", false) then
      change.w = change.w + params.each
    end
  end
end)

---@param params { percent: integer }
modify("terms", "relics.glove", function(_, change, params)
  if change.round == 1 then
    change.c = change.c * (100 - params.percent) / 100
  end
end, 1)

---@param game Game
---@param params { percent: integer }
modify("terms", "relics.rat", function(game, change, params)
  local _, blows = game:standing()
  if blows == 1 then
    change.w = change.w * (100 + params.percent) / 100
  end
end, 1)

---@param params { from_hits: integer }
modify("foe", "relics.hood", function(_, change, params)
  if change.hits >= params.from_hits then
    change.hits = change.hits - 1
  end
end, 1)

-- Those that answer a hit or a blow.

---@param game Game
---@param params { hit_chance: integer }
on("blow", "relics.thorns", function(game, _, params)
  if game:chance(params.hit_chance) then
    game:say("It finds the spines on the waistcoat.")
    game:hit()
  end
end)

---@param game Game
---@param params { fullness: integer }
on("hit", "relics.leech", function(game, _, params)
  local patient, name, before = game:hungriest()
  local gained = game:feed(patient, params.fullness) - before
  if gained > 0 then
    game:say("The leech passes " .. gained .. " fullness to " .. name .. ".")
  end
end)

---@param params { less: integer }
modify("harm", "relics.quilt", function(_, change, params)
  if change.cause == "move" then
    change.fullness = math.max(1, change.fullness - params.less)
  end
end)

---@param game Game
---@param params { fullness: integer }
on("dying", "relics.feather", function(game, event, params)
  game:take("feather")
  game:feed(event.member, math.max(0, params.fullness - select(2, game:member(event.member))))
  game:say("The feather burns, and " .. event.name .. " is back at once, smelling of toast.")
  return false
end)

---@param game Game
on("fight_end", "relics.drum", function(game, event)
  if event.outcome == "won" and game:restore_skills() then
    game:say("The drum beats by itself, and your skills are restored.")
  end
end)

---@param game Game
---@param params { anger: integer }
on("fight_end", "relics.hourglass", function(game, event, params)
  if event.outcome == "won" then
    game:say("The hourglass runs backward a little. Anger falls by " .. params.anger .. ".")
    game:add_anger(-params.anger)
  end
end)

---@param params { percent: integer }
modify("spoils", "relics.tithe", function(_, change, params)
  change.gold, change.key_chance = change.gold * (100 + params.percent) / 100, 100
end)

modify("cost", "relics.boots", function(_, change)
  if change.id == "anger" and (change.option == "flee" or change.option == "brace") then
    change.count = 0
  end
end)

-- Those for the road.

---@param game Game
---@param params { fullness: integer }
modify("misfortune", "relics.toadstool", function(game, change, params)
  if change.id == "poisoning" or game:chance(50) then
    change.id = nil
    for member = 1, game:party_size() do
      game:feed(member, params.fullness)
    end
    game:say("You come on some deadly mushrooms, and have them on toast: " .. params.fullness .. " fullness each.")
  end
end, 1)

---@param game Game
---@param params { fullness: integer }
modify("meal", "relics.ladle", function(game, change, params)
  if change.kg >= game:rule("cooking.skill_meal") then
    change.fullness = change.fullness + params.fullness
  end
end, 1)

modify("misfortune_chance", "relics.ladle", function(_, change)
  if change.after == "cook" then
    change.chance = 0
  end
end, 1)

modify("anger", "relics.slippers", require("stealth"))
