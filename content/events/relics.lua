-- The relics that do more than change a number. tables/relics.toml has them all.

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
    game:say(sentence("The leech passes {count} fullness to {name}.", { count = gained, name = name }))
  end
end)

---@param game Game
---@param params { fullness: integer }
on("dying", "relics.feather", function(game, event, params)
  game:take("feather")
  game:feed(event.member, math.max(0, params.fullness - select(2, game:member(event.member))))
  game:say(sentence("The feather burns, and {name} is back at once, smelling of toast.", { name = event.name }))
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
    game:say(sentence("The hourglass runs backward a little. Anger falls by {count}.", { count = params.anger }))
    game:add_anger(-params.anger)
  end
end)

---@param game Game
---@param params { fullness: integer }
modify("misfortune", "relics.toadstool", function(game, change, params)
  if change.id == "poisoning" or game:chance(50) then
    change.id = nil
    for member = 1, game:party_size() do
      game:feed(member, params.fullness)
    end
    game:say(sentence(
      "You come on some deadly mushrooms, and have them on toast: {count} fullness each.",
      { count = params.fullness }
    ))
  end
end, 1)
