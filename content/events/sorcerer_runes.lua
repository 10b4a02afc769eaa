-- The second phase. Each rune is weak to one kind of weapon, or can be read. Friends forgive mistakes.
local sorcerer = require("sorcerer")

local ANSWERS = 5

boss_phase("runes", sorcerer.phase("is turned into a footnote"))

---A row of numbers whose step may grow.
---@param game Game
---@return integer[] row
---@return integer next
local function row(game)
  local number, step, growth = game:roll(20), 2 + game:roll(9), game:roll(4) - 1
  local second = number + step
  local third = second + step + growth
  local fourth = third + step + 2 * growth
  return { number, second, third, fourth }, fourth + step + 3 * growth
end

fight_option("read", {
  of = "boss_phases.runes",
  label = "Read the rune: a hit if you can finish a row of numbers",
  hits = 1,
  blows = 1,
  cost = function(_, params)
    return { anger = params.reading_anger }
  end,
  ---@param game Game
  run = function(game)
    local numbers, answer = row(game)
    local right, options = game:roll(ANSWERS), {}
    for place = 1, ANSWERS do
      options[place] = answer + place - right
    end
    local asking = { solution = right, deducible = true, data = { row = numbers } }
    local question = "The rune reads " .. table.concat(numbers, ", ") .. ". What comes next?"
    if game:choose(question, options, asking) == right then
      game:say("The rune gutters out. He looks put out too.")
      game:hit()
    else
      game:say('"' .. answer .. ', obviously," he says.')
      game:miss()
    end
  end,
})
