-- A code of different digits. The lock says how many of a guess's digits are right, but not which.
local asking = require("asking")
local doors = require("doors")

---@param code string
---@param guess string
---@return { guess: string, placed: integer, misplaced: integer }
local function hints(code, guess)
  local placed, misplaced = 0, 0
  for place = 1, #code do
    local found = code:find(guess:sub(place, place), 1, true)
    if found == place then
      placed = placed + 1
    elseif found then
      misplaced = misplaced + 1
    end
  end
  return { guess = guess, placed = placed, misplaced = misplaced }
end

secret("code", {
  ---@param game Game
  ---@param dials { count: integer, highest: integer }
  draw = function(game, dials)
    local digits = {}
    for digit = 1, dials.highest do
      digits[digit] = digit
    end
    return table.concat(game:shuffle(digits)):sub(1, dials.count)
  end,
  ---@param code string
  ---@param guess string
  ---@return true|table verdict true for the right code, and otherwise the hints
  clue = function(_, code, guess)
    return guess == code or hints(code, guess)
  end,
})

-- Enough for any person, and an end for a program that never learns.
local IMPOSSIBLE_CODES = 20
-- How many of the latest tries stay in view.
local MOST_ROWS = 12

---Asks until the dials can be set to the answer.
---@param game Game
---@param question table
---@param slips integer
---@param highest integer
---@return string?
local function dial(game, question, slips, highest)
  for _ = 1, IMPOSSIBLE_CODES do
    local guess = asking.formed(game, question, slips)
    local impossible = guess and (guess:find("(%d).*%1") or guess:find("[^1-" .. highest .. "]"))
    if not impossible or guess == question.way_out then
      return guess
    end
    game:say(question.reminder)
  end
  return nil
end

---@param game Game
---@param params { digits: integer, highest_digit: integer, tries: integer, anger: integer, slips: integer }
puzzle("code_lock", function(game, params)
  local highest = math.min(params.highest_digit, 9)
  local count = math.min(params.digits, highest)
  local dials = { count = count, highest = highest }
  game:hide("code", dials)
  local keys, tries = {}, { { "Guess", "In place", "Misplaced" } }
  for digit = 1, highest do
    keys[digit] = digit
  end
  local data = { digits = count, highest = highest }
  local question = {
    asking = { secret = "code", data = data, keys = keys, length = count, once = true },
    pattern = "^" .. ("%d"):rep(count) .. "$",
    reminder = sentence("The dials take {count} different digits from 1 to {highest}. That did not count.", dials),
  }

  game:say(sentence(
    "The door has a code lock: {count} different digits from 1 to {highest}. If tries run out, it takes a companion.",
    dials
  ))
  game:say("After each try it says how many digits are in place, and how many misplaced, but not which.")
  if doors.can_be_left(game) then
    question.way_out, question.asking.way_out = "leave", { answer = sentence("leave"), label = "Back away" }
    game:say(sentence("Each wrong try adds {count} anger.", { count = params.anger }))
    game:say("If you back away, the code changes, and the tries that you have used stay used.")
  end
  for left = doors.left(game, params.tries), 1, -1 do
    question.text = sentence("Tries left: {left}. The code?", { left = left })
    local guess = dial(game, question, params.slips, highest)
    if guess and guess == question.way_out then
      game:reveal("code")
      return "fled"
    end
    local verdict = guess and game:clue("code", guess)
    if verdict == true then
      game:reveal("code")
      game:say("Click.")
      return doors.finish(game, true)
    end
    if verdict then
      game:say(sentence(
        "{guess}: {placed} in the right place, and {misplaced} more in the code but misplaced.",
        verdict
      ), verdict)
      tries[#tries + 1] = { guess, verdict.placed, verdict.misplaced }
      question.asking.rows = { tries[1], unpack(tries, math.max(2, #tries - MOST_ROWS + 1)) }
    else
      game:say("The lock has had enough of that, and counts it as a try.")
    end
    doors.fail(game, params)
  end
  game:say(sentence("The dials spin to {code}, just to show you.", { code = game:reveal("code") }))
  return doors.finish(game, false)
end)
