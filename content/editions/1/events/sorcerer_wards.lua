-- The first phase. Exploring, treasure and friends each offer a way through.
local sorcerer = require("sorcerer")

---@param game Game
---@param params Params
boss_phase("wards", function(game, params)
  game:say("He draws wards of green fire around himself. If they throw you back too often, they keep one of you.")
  local wards, setbacks, friends = params.wards, params.setbacks, game:stat("npcs_won")
  local insight = math.min(params.base_chance + params.per_explored * game:stat("spaces_explored"), params.best_chance)
  local flaw = { id = "flaw", label = "Seek a flaw, from what you have explored", odds = insight }
  local hurl = { id = "hurl", label = "", odds = params.treasure_chance }
  local friend = { id = "friend", label = "", odds = params.friend_chance }
  local treasure = game:held("treasures")[1]

  ---@return Option[]
  local function open_ways()
    local ways = { flaw }
    if treasure then
      hurl.label = "Hurl your " .. game:name(treasure) .. ", and lose it"
      table.insert(ways, hurl)
    end
    if friends > 0 then
      friend.label = "Call on a friend, of " .. friends .. " left"
      table.insert(ways, friend)
    end
    table.insert(ways, sorcerer.flee)
    return ways
  end

  local options = open_ways()
  while wards > 0 do
    local way = options[game:choose(("Wards left: %d. Setbacks until you lose: %d."):format(wards, setbacks), options)]
    if way.flees then
      return "fled"
    elseif way == hurl then
      game:take(treasure)
      treasure = game:held("treasures")[1]
      options = open_ways()
    elseif way == friend then
      friends = friends - 1
      options = open_ways()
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
