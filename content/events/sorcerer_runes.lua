-- A phase for the well equipped. Each rune is weak to one kind of weapon, or can be read. Friends forgive mistakes.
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
  worth = -10, -- for bots, since the odds hold only for a right answer
  odds = function(_, params)
    return params.reading_chance
  end,
  hits = 1,
  blows = 1,
  cost = function(_, params)
    return { anger = params.reading_anger }
  end,
  ---@param game Game
  ---@param params { reading_chance: number }
  run = function(game, params)
    local numbers, answer = row(game)
    local right, options = game:roll(ANSWERS), {}
    for place = 1, ANSWERS do
      options[place] = answer + place - right
    end
    local asking = { solution = right, deducible = true, data = { row = numbers } }
    local question = sentence("The rune reads {row}. What comes next?", { row = numbers })
    if game:choose(question, options, asking) ~= right then
      game:say(sentence('"{answer}, obviously," he says.', { answer = answer }))
      game:miss()
    elseif game:chance(params.reading_chance) then
      game:say("The rune gutters out. He looks put out too.")
      game:hit()
    else
      game:say('"Correct," he says, and finishes it anyway.')
      game:miss()
    end
  end,
})
