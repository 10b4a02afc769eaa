-- The first phase. Exploring, treasure and friends each offer a way through.
local sorcerer = require("sorcerer")

---@param game Game
---@param params Params
---@param friends integer those who have not helped yet
---@return Option[]
local function ways(game, params, friends)
  local flaw = math.min(params.base_chance + params.per_explored * game:stat("spaces_explored"), params.best_chance)
  local options = { { id = "flaw", label = "Seek a flaw, from what you have explored", odds = flaw } }
  local treasure = game:held("treasures")[1]
  if treasure then
    local label = "Hurl your " .. game:name(treasure) .. ", and lose it"
    table.insert(options, { id = "hurl", label = label, odds = params.treasure_chance })
  end
  if friends > 0 then
    local label = "Call on a friend, of " .. friends .. " left"
    table.insert(options, { id = "friend", label = label, odds = params.friend_chance })
  end
  table.insert(options, sorcerer.flee)
  return options
end

---@param game Game
---@param params Params
boss_phase("wards", function(game, params)
  game:say("He draws wards of green fire around himself. If they throw you back too often, they keep one of you.")
  local wards, setbacks, friends = params.wards, params.setbacks, game:stat("npcs_won")
  local options = ways(game, params, friends)
  while wards > 0 do
    local way = options[game:choose(("Wards left: %d. Setbacks until you lose: %d."):format(wards, setbacks), options)]
    if way.flees then
      return "fled"
    elseif way.id == "hurl" then
      game:take(game:held("treasures")[1])
      options = ways(game, params, friends)
    elseif way.id == "friend" then
      friends = friends - 1
      options = ways(game, params, friends)
    end

    if game:chance(way.odds) then
      wards = wards - 1
      game:say("A ward shatters.")
    else
      setbacks = setbacks - 1
      game:say("The ward holds, and throws you across the room.")
      if setbacks <= 0 then
        return sorcerer.defeat(game, params, "is swallowed by the green fire")
      end
    end
  end
  return "won"
end)
