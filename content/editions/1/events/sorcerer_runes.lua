-- The second phase, a puzzle: what comes next in a row of numbers? Friends forgive mistakes.
local sorcerer = require("sorcerer")

-- A stake's place is the points that it wins, and the mistakes that it risks.
local ANSWERS = { 3, 5 }
---@type Option[]
local STAKES = {
  { id = "plain", label = "A plain rune: 1 point, or 1 mistake. Guessing blind", odds = 100 / ANSWERS[1] },
  { id = "twisted", label = "A twisted rune: 2 points, or 2 mistakes. Guessing blind", odds = 100 / ANSWERS[2] },
  sorcerer.flee,
}

---A plain row has an even step. In a twisted one the step grows.
---@param game Game
---@param twisted boolean
---@return string row
---@return integer next
local function rune(game, twisted)
  local number, step, growth = game:roll(20), 2 + game:roll(9), twisted and 1 + game:roll(4) or 0
  local second = number + step
  local third = second + step + growth
  local fourth = third + step + 2 * growth
  return number .. ", " .. second .. ", " .. third .. ", " .. fourth, fourth + step + 3 * growth
end

---@param game Game
---@param stake integer
---@return boolean
local function read_rune(game, stake)
  local row, answer = rune(game, stake == 2)
  local right, options = game:roll(ANSWERS[stake]), {}
  for place = 1, ANSWERS[stake] do
    options[place] = answer + place - right
  end
  if game:choose("The rune reads " .. row .. ". What comes next?", options, { solution = right }) == right then
    game:say("The rune gutters out. He looks put out too.")
    return true
  end
  game:say('"' .. answer .. ', obviously," he says, and the floor gets hotter.')
  return false
end

---@param game Game
---@param params { points: integer, mistakes: integer, most_mistakes: integer, anger: integer }
boss_phase("runes", function(game, params)
  game:say('"Brute luck," he says, and writes in the air. "Let us see you think." Friends may forgive a mistake.')
  local points = params.points
  local mistakes = math.min(params.mistakes + game:stat("npcs_won"), params.most_mistakes)
  while points > 0 do
    local stake = game:choose(("Points needed: %d. Mistakes until you lose: %d."):format(points, mistakes), STAKES)
    if STAKES[stake].flees then
      return "fled"
    elseif read_rune(game, stake) then
      points = points - stake
    else
      mistakes = mistakes - stake
      if mistakes <= 0 then
        return sorcerer.defeat(game, params, "is turned into a footnote")
      end
    end
  end
  return "won"
end)
