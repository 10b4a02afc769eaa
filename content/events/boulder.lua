-- Boulder, Parchment, Shears, against a door with a habit. The chalk beside it is enough to work the habit out.
local doors = require("doors")

-- Each is beaten by the next, and the last by the first.
local HANDS = { sentence("boulder"), sentence("parchment"), sentence("shears") }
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
local CHALKED_ROUNDS = 4
-- After this many, the oldest rounds are rubbed out.
local MOST_ROWS = 20

---@param hand integer
---@param steps integer
---@return integer the hand that is that many places further round the circle
local function along(hand, steps)
  return (hand + steps - 1) % 3 + 1
end

---Draws the door's habit: it takes its own last hand or its opponent's, and goes 0, 1 or 2 places on from it.
---@param game Game
---@return fun(mine: integer, its: integer): integer
local function draw_habit(game)
  local watches_you, steps = game:chance(50), game:roll(3) - 1
  return function(mine, its)
    return along(watches_you and mine or its, steps)
  end
end

---Makes up some earlier rounds, which only this habit fits.
---@param game Game
---@param habit fun(mine: integer, its: integer): integer
---@param rows string[][] which it adds them to
---@return integer mine the last hand thrown against the door
---@return integer its the door's last hand
local function show_chalk(game, habit, rows)
  local its, gap, theirs, doors_own = game:roll(3), game:roll(3), {}, {}
  local mine = along(its, gap)
  for round = 1, CHALKED_ROUNDS do
    if round > 1 then
      -- If the gap between the hands never changed, nobody could tell which of them the door follows.
      its, gap = habit(mine, its), gap + game:roll(2)
      mine = along(its, gap)
    end
    theirs[round], doors_own[round] = HANDS[mine], HANDS[its]
    rows[#rows + 1] = { round, HANDS[mine], HANDS[its] }
  end
  game:say("The last visitor has chalked up their rounds, in order.", { they_threw = theirs })
  game:say("The door will carry on from there, against you.", { it_threw = doors_own })
  return mine, its
end

---@param game Game
---@param last boolean whether one more loss takes a companion
---@return (string|Option)[]
local function menu(game, last)
  local options = {}
  for i, hand in ipairs(HANDS) do
    options[i] = { label = hand, worth = last and doors.COMPANION / 2 or 0 }
  end
  return doors.with_way_out(game, options)
end

---@param game Game
---@param params { wins: integer, losses: integer, habit_chance: number, anger: integer }
puzzle("boulder", function(game, params)
  game:say(sentence(
    "The door grows a hand, for Boulder, Parchment, Shears. It has a habit, which it keeps to {chance}% of the time.",
    { chance = params.habit_chance }
  ))
  game:say(
    "It looks at one last throw, always its own or always its opponent's, and copies that, beats it, or loses to it."
  )
  local habit = draw_habit(game)
  local rows = { { "Round", "Visitor", "Door" } }
  local mine, its = show_chalk(game, habit, rows)
  if doors.can_be_left(game) then
    game:say(sentence("It crows at each loss, for {count} anger.", { count = params.anger }))
  end
  local needed, left = params.wins, doors.left(game, params.losses)
  local options, best = menu(game, left == 1), { deducible = true, unsure = true, rows = rows }
  while needed > 0 and left > 0 do
    local expected = habit(mine, its)
    local question = sentence(
      "Wins to enter: {needed}. Losses until it takes a companion: {left}. Your hand?",
      { needed = needed, left = left }
    )
    best.solution = along(expected, 1)
    mine = game:choose(question, options, best)
    if mine > #HANDS then
      return "fled"
    end
    its = game:chance(params.habit_chance) and expected or along(expected, game:roll(2))
    local round = { you = HANDS[mine], door = HANDS[its] }
    rows[#rows + 1] = { rows[#rows][1] + 1, HANDS[mine], HANDS[its] }
    if #rows > MOST_ROWS then
      table.remove(rows, 2)
    end
    if mine == its then
      game:say(TIES[its], round)
    elseif mine == along(its, 1) then
      game:say(WINS[mine], round)
      needed = needed - 1
    else
      game:say(LOSSES[its], round)
      doors.fail(game, params)
      left = left - 1
      options = menu(game, left == 1)
    end
  end
  return doors.finish(game, needed <= 0)
end)
