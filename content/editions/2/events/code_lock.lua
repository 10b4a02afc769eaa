-- A code of different digits. Each guess is marked digit by digit.
local asking = require("asking")
local doors = require("doors")

---@param code string
---@param guess string
---@return string
local function hints(code, guess)
  local said = {}
  for place = 1, #code do
    local digit = guess:sub(place, place)
    local found = code:find(digit, 1, true)
    local verdict = found == place and " is right" or found and " belongs elsewhere" or " is not in it"
    said[place] = digit .. verdict
  end
  return table.concat(said, ", ") .. "."
end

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
  local highest, digits = math.min(params.highest_digit, 9), {}
  for digit = 1, highest do
    digits[digit] = digit
  end
  local code = table.concat(game:shuffle(digits)):sub(1, params.digits)
  local form = ("%d different digits from 1 to %d"):format(#code, highest)
  local question = {
    solution = code,
    pattern = "^" .. ("%d"):rep(#code) .. "$",
    reminder = "The dials take " .. form .. ". That did not count.",
  }

  game:say("The door has a code lock: " .. form .. ". Fail, and it takes a companion.")
  if doors.can_be_left(game) then
    question.way_out = "leave"
    game:say("Each wrong try adds " .. params.anger .. " anger. Type leave to back away; the code then changes.")
  end
  for left = doors.left(game, params.tries), 1, -1 do
    question.text = "Tries left: " .. left .. ". The code?"
    local guess = dial(game, question, params.slips, highest)
    if guess == code then
      game:say("Click.")
      return doors.finish(game, true)
    elseif guess and guess == question.way_out then
      return "fled"
    end
    game:say(guess and hints(code, guess) or "The lock has had enough of that, and counts it as a try.")
    doors.fail(game, params)
  end
  game:say("The dials spin to " .. code .. ", just to show you.")
  return doors.finish(game, false)
end)
