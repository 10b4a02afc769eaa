-- The classic Sorcerer: an ordinary fight, settled in one roll.

---@param game Game
boss_phase("showdown", function(game)
  game:say("He rolls up his sleeves.")
  if game:challenge() then
    return game:clash() and "won" or "lost"
  end
  local companion = game:pick_companion()
  if companion then
    game:lose_member(companion, "is handed over as the price of surrender")
  end
  return "fled"
end)
