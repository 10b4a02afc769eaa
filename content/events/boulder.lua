-- Boulder, Parchment, Shears. It is pure chance, so it has no solution.

-- Each is beaten by the next, and the last by the first.
local HANDS = { "boulder", "parchment", "shears" }
local SHOWN = { "The door shows a boulder. ", "The door shows parchment. ", "The door shows shears. " }

---@param game Game
---@param params { losses: integer }
puzzle("boulder", function(game, params)
  game:say("The door grows a hand. It wants to play Boulder, Parchment, Shears. Win once to enter.")
  local left = params.losses
  while left > 0 do
    local mine = game:choose("Losses until it takes a companion: " .. left .. ". Your hand?", HANDS)
    local its = game:roll(3)
    if mine == its then
      game:say(SHOWN[its] .. "A tie.")
    elseif mine == its % 3 + 1 then
      game:say(SHOWN[its] .. "You win!")
      return true
    else
      game:say(SHOWN[its] .. "You lose.")
      left = left - 1
    end
  end
  return false
end)
