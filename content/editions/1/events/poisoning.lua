-- Any one member loses fullness, and dies at once on reaching 0.

---@param game Game
---@param params { fullness: integer }
misfortune("poisoning", function(game, params)
  local victim = game:roll(game:party_size())
  local name, before = game:member(victim)
  local after = game:feed(victim, -params.fullness)
  game:say(name .. " tries a mushroom, is poisoned, and loses " .. before - after .. " fullness.")
  if after == 0 then
    game:lose_member(victim, "dies of the poison")
  end
end)
