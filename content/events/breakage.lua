-- One weapon or suit breaks, drawn evenly among the pieces, unless the party stops to repair it.

---@param game Game
---@param change Change
modify("misfortune", "misfortunes.breakage", function(game, change)
  if change.id == "breakage" and game:count("weapons") + game:count("armor") == 0 then
    change.id = nil
  end
end)

---@param game Game
---@param params { repair_anger: integer }
misfortune("breakage", function(game, params)
  local piece = game:pick_held("weapons", "armor")
  if not piece then
    game:say("Something would have broken just now, if you owned anything.")
    return
  end
  game:take(piece)
  game:say(sentence("With a small, expensive noise, one {thing} breaks.", { thing = game:name(piece) }))
  if piece == "armor" and game:count("armor") >= game:party_size() then
    game:say("It was only a spare.")
    return
  end
  local worth = 15 + game:rule("weapons." .. piece .. ".price", 5)
  local cost = { anger = params.repair_anger }
  local choice = game:choose("What do you do?", {
    { id = "drop", label = "Do without it" },
    { id = "repair", label = "Hammer it back together", cost = cost, gives = { [piece] = 1 }, worth = worth },
  })
  if choice == 2 then
    game:give(piece)
    game:say("It is as good as new, and the whole dungeon knows it.")
  end
end)
