-- One weapon or suit breaks, drawn evenly among the pieces.

---@param game Game
---@param change Change
modify("misfortune", "misfortunes.breakage", function(game, change)
  if change.id == "breakage" and game:count("weapons") + game:count("armor") == 0 then
    change.id = nil
  end
end)

---@param game Game
misfortune("breakage", function(game)
  local piece = game:pick_held("weapons", "armor")
  if piece then
    game:take(piece)
    game:say("With a small, expensive noise, one " .. game:name(piece) .. " breaks.")
  else
    game:say("Something would have broken just now, if you owned anything.")
  end
end)
