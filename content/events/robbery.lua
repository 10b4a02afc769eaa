-- A thief takes one kind of thing, drawn evenly among the kinds that the party holds. It can be bought back, or chased.

---@param game Game
---@param change Change
modify("misfortune", "misfortunes.robbery", function(game, change)
  if change.id == "robbery" and game:count("ingredients") + game:count("cookware") + game:count("armor") == 0 then
    change.id = nil
  end
end)

---@alias Robbery { ingredients: integer, ransom: integer, chase_anger: integer, chase_chance: number }

---@param game Game
---@param params Robbery
---@param worth number what the loot is worth, in gold
---@param ransom number
---@return boolean got_back
local function haggle(game, params, worth, ransom)
  local odds, noise = params.chase_chance, { anger = params.chase_anger }
  local choice = game:choose("What do you do?", {
    { id = "shrug", label = "Let it go" },
    { id = "pay", label = "Buy it back", cost = { gold = ransom }, worth = worth },
    { id = "chase", label = "Give chase", cost = noise, odds = odds, worth = worth * odds / 100 },
  })
  local got_back = choice == 2 or choice == 3 and game:chance(odds)
  if got_back then
    game:say(choice == 2 and "You are given a receipt." or "The thief drops it, and keeps running.")
  end
  return got_back
end

---@param game Game
---@param params Robbery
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
    local kg = math.min(params.ingredients, game:count(kind))
    game:say(sentence(
      "Rats, working as a team, have {count} kg of your ingredients. One seems to be the treasurer.",
      { count = kg }
    ))
    if not haggle(game, params, 0.8 * kg, params.ransom / 2) then
      game:say(sentence("The rats make off with {count} kg.", { count = game:take(kind, kg) }))
    end
  else
    local piece = game:pick_held(kind) --[[@as string]]
    game:say(sentence("A thief is edging away with one {thing}, clanking softly.", { thing = game:name(piece) }))
    local spare = game:count(kind) > (kind == "armor" and game:party_size() or 1)
    if spare then
      game:take(piece)
      game:say("It was only a spare. Nobody gets up.")
    elseif not haggle(game, params, 30, params.ransom) then
      game:take(piece)
      game:say("The clanking fades.")
    end
  end
end)
