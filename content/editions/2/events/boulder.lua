-- Boulder, Parchment, Shears. It is pure chance, so it has no solution.
local doors = require("doors")

-- Each is beaten by the next, and the last by the first.
local HANDS = { "boulder", "parchment", "shears" }
local TIES = { "Boulder meets boulder: a tie.", "Parchment meets parchment: a tie.", "Shears meet shears: a tie." }
-- By the hand that wins.
local WINS = {
  "Your boulder blunts the door's shears. You win!",
  "Your parchment wraps the door's boulder. You win!",
  "Your shears cut the door's parchment. You win!",
}
local LOSSES = {
  "The door's boulder blunts your shears. You lose.",
  "The door's parchment wraps your boulder. You lose.",
  "The door's shears cut your parchment. You lose.",
}

---@param game Game
---@param last boolean whether one more loss takes a companion
---@return (string|Option)[]
local function menu(game, last)
  if not doors.can_be_left(game) then
    return HANDS
  end
  local options = {}
  for i, hand in ipairs(HANDS) do
    options[i] = { label = hand, worth = last and -75 or 0 }
  end
  options[#HANDS + 1] = { id = "leave", label = "back away", flees = true, worth = -20 }
  return options
end

---@param game Game
---@param params { losses: integer, anger: integer }
puzzle("boulder", function(game, params)
  game:say("The door grows a hand. It wants to play Boulder, Parchment, Shears. Win once to enter.")
  if doors.can_be_left(game) then
    game:say("It crows at each loss, for " .. params.anger .. " anger.")
  end
  local left = doors.left(game, params.losses)
  while left > 0 do
    local mine = game:choose("Losses until it takes a companion: " .. left .. ". Your hand?", menu(game, left == 1))
    if mine > #HANDS then
      return "fled"
    end
    local its = game:roll(3)
    if mine == its then
      game:say(TIES[its])
    elseif mine == its % 3 + 1 then
      game:say(WINS[mine])
      return doors.finish(game, true)
    else
      game:say(LOSSES[its])
      doors.fail(game, params)
      left = left - 1
    end
  end
  return doors.finish(game, false)
end)
