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
  game:hide("code", { count = count, highest = highest })
  local form = ("%d different digits from 1 to %d"):format(count, highest)
  local question = {
    asking = { secret = "code", data = { digits = count, highest = highest } },
    pattern = "^" .. ("%d"):rep(count) .. "$",
    reminder = "The dials take " .. form .. ". That did not count.",
  }

  game:say("The door has a code lock: " .. form .. ". Run out of tries, and it takes a companion.")
  game:say("After each try it says how many digits are in place, and how many misplaced, but not which.")
  if doors.can_be_left(game) then
    question.way_out = "leave"
    game:say("Each wrong try adds " .. params.anger .. " anger. Type leave to back away.")
    game:say("If you do, the code changes, and the tries that you have used stay used.")
  end
  for left = doors.left(game, params.tries), 1, -1 do
    question.text = "Tries left: " .. left .. ". The code?"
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
      local counts = "%s: %d in the right place, and %d more in the code but misplaced."
      game:say(counts:format(guess, verdict.placed, verdict.misplaced), verdict)
    else
      game:say("The lock has had enough of that, and counts it as a try.")
    end
    doors.fail(game, params)
  end
  game:say("The dials spin to " .. game:reveal("code") .. ", just to show you.")
  return doors.finish(game, false)
end)
