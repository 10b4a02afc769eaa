-- Any one member loses fullness, and dies at once on reaching 0, unless the party spends food on a cure.

---@param game Game
---@param params { fullness: integer, cure_kg: integer }
misfortune("poisoning", function(game, params)
  local victim = game:roll(game:party_size())
  local name, fullness = game:member(victim)
  local fatal = fullness <= params.fullness
  local patient = { name = name, count = params.fullness }
  game:say(sentence("{name} tries a mushroom, and is poisoned.", patient))
  local choice = game:choose("What do you do?", {
    {
      id = "wait",
      label = sentence(fatal and "Wait it out: {name} dies" or "Wait it out: {name} loses {count} fullness", patient),
      worth = fatal and -150 or -25 * params.fullness / fullness,
    },
    { id = "cure", label = "Soak it up with bread", cost = { ingredients = params.cure_kg } },
  })
  if choice == 2 then
    game:say(sentence("{name} eats until the mushroom is outnumbered.", patient))
  else
    game:hurt(victim, params.fullness, "dies of the poison", "poison")
  end
end)
