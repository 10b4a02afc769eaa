-- Any one member loses fullness, and dies at once on reaching 0.

---@param game Game
---@param params { fullness: integer }
misfortune("poisoning", function(game, params)
  local victim = game:roll(game:party_size())
  game:say(game:member(victim) .. " tries a mushroom, and is poisoned.")
  game:hurt(victim, params.fullness, "dies of the poison", "poison")
end)
