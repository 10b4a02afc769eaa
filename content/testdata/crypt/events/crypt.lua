-- A walled, dark corner, with a mummy that guards a bone.

---@param game Game
on("start", "crypt", function(game)
  game:put(game:cell(1, 1), "mummy")
  game:put(game:cell(0, 1), "bone")
  game:set_sight(0)
  game:set_dark(game:cell(0, 1), 0, true)
end)

---@param game Game
---@param event Event
on("meet", "mummy", function(game, event)
  if game:fight("Mummy", 2) == "won" then
    game:remove(event.cell, event.id)
  end
end)

---@param game Game
on("enter", "bone", function(game)
  game:give("bone", game:remove(game:here(), "bone"))
end)
