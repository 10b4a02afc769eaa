-- A door that a key opened this turn shuts on a companion.

---@param game Game
misfortune("locked_in", function(game)
  local companion = game:key_used() and game:pick_companion()
  if companion then
    game:say("The door resents that key. It slams, with one of you on the wrong side.")
    game:lose_member(companion, "is locked in for good")
  else
    game:say("Somewhere a door slams, on nobody.")
  end
end)
