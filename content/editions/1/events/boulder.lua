-- Boulder, Parchment, Shears. It is pure chance, so it has no solution.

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
---@param params { losses: integer }
puzzle("boulder", function(game, params)
  game:say("The door grows a hand. It wants to play Boulder, Parchment, Shears. Win once to enter.")
  local left = params.losses
  while left > 0 do
    local mine = game:choose("Losses until it takes a companion: " .. left .. ". Your hand?", HANDS)
    local its = game:roll(3)
    if mine == its then
      game:say(TIES[its])
    elseif mine == its % 3 + 1 then
      game:say(WINS[mine])
      return true
    else
      game:say(LOSSES[its])
      left = left - 1
    end
  end
  return false
end)
