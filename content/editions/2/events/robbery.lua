-- A thief takes one kind of thing, drawn evenly among the kinds that the party holds.

---@param game Game
---@param change Change
modify("misfortune", "misfortunes.robbery", function(game, change)
  if change.id == "robbery" and game:count("ingredients") + game:count("cookware") + game:count("armor") == 0 then
    change.id = nil
  end
end)

---@param game Game
---@param params { ingredients: integer }
misfortune("robbery", function(game, params)
  local held = { "ingredients", "cookware", "armor" }
  for i = #held, 1, -1 do
    if game:count(held[i]) == 0 then
      table.remove(held, i)
    end
  end

  local kind = game:pick(held)
  if kind == nil then
    game:say("A thief goes through your packs, and leaves a note of sympathy.")
  elseif kind == "ingredients" then
    local kg = game:take(kind, params.ingredients)
    game:say("Rats, working as a team, make off with " .. kg .. " kg of ingredients.")
  else
    local piece = game:pick_held(kind) --[[@as string]]
    game:take(piece)
    game:say("A thief slips away with one " .. game:name(piece) .. ", clanking softly.")
  end
end)
