-- The second phase, a puzzle: what comes next in a row of numbers? Friends forgive mistakes.
local sorcerer = require("sorcerer")

-- The odds shown are those of a blind guess.
local STAKES = {
  { id = "plain", label = "A plain rune, for 1 point; a blind guess has", answers = 3 },
  { id = "twisted", label = "A twisted rune, for 2 points; a blind guess has", answers = 5 },
}

---A plain row has an even step. In a twisted one the step grows.
---@param game Game
---@param twisted boolean
---@return string row
---@return integer next
local function rune(game, twisted)
  local number, step, growth = game:roll(20), 2 + game:roll(9), twisted and 1 + game:roll(4) or 0
  local row = {}
  for place = 1, 4 do
    row[place] = number
    number, step = number + step, step + growth
  end
  return table.concat(row, ", "), number
end

---@param game Game
---@param stake integer
---@return boolean
local function read_rune(game, stake)
  local row, answer = rune(game, stake == 2)
  local right, options = game:roll(STAKES[stake].answers), {}
  for place = 1, STAKES[stake].answers do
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
  game:say('"Brute luck," he says, and writes in the air. "Let us see you think." Your friends whisper in the walls.')
  local options = {}
  for i, stake in ipairs(STAKES) do
    options[i] = { id = stake.id, label = stake.label, odds = 100 / stake.answers }
  end
  table.insert(options, sorcerer.flee)

  local points = params.points
  local mistakes = math.min(params.mistakes + game:stat("npcs_won"), params.most_mistakes)
  while points > 0 do
    local stake = game:choose(("Points needed: %d. Mistakes until you lose: %d."):format(points, mistakes), options)
    if options[stake].flees then
      return "fled"
    elseif read_rune(game, stake) then
      points = points - stake
    else
      mistakes = mistakes - 1
      if mistakes <= 0 then
        return sorcerer.defeat(game, params, "is turned into a footnote")
      end
    end
  end
  return "won"
end)
