-- One of many keys is heavier than the rest, and the door has a pair of scales.
local asking = require("asking")
local doors = require("doors")

---Asks how many keys to put on each pan.
---@param game Game
---@param suspects integer the keys that could still be the true one
---@param left integer the weighings left
---@param rows (string|integer)[][] the weighings so far
---@param slips integer
---@return integer 0 for a weighing that is wasted
local function ask_pans(game, suspects, left, rows, slips)
  local sizes = {}
  for size = 1, suspects / 2 do
    sizes[size] = size
  end
  if #sizes == 1 then
    game:say("There is only one way to weigh those.")
    return 1
  end
  local best, data = math.floor((suspects + 1) / 3), { keys = suspects, weighings = left }
  local typed = asking.formed(game, {
    text = sentence("It is one of {keys} keys. Weighings left: {weighings}. How many go on each pan?", data),
    asking = {
      solution = best, deducible = true, unsure = true,
      keys = sizes, length = 1, rows = rows[2] and rows, data = data,
    },
    fits = function(answer)
      return sizes[tonumber(answer) or 0]
    end,
    reminder = sentence("Each pan takes from 1 to {most}. That did not count.", { most = #sizes }),
  }, slips)
  return tonumber(typed or 0) or 0
end

---@param game Game
---@param params { fewest_keys: integer, most_keys: integer, weighings: integer, anger: integer, slips: integer }
puzzle("heavy_key", function(game, params)
  local suspects = params.fewest_keys - 1 + game:roll(math.max(1, params.most_keys - params.fewest_keys + 1))
  game:say(sentence(
    "The door holds out {count} keys, and a pair of scales. The true key is a little heavier than the rest.",
    { count = suspects }
  ))
  game:say("Weigh some against as many others, and then try one. A wrong key takes a companion.")
  if doors.can_be_left(game) then
    local terms = { count = params.anger }
    game:say(sentence("If the weighings leave you unsure, you can back away for {count} anger.", terms))
  end
  local rows = { { "Each pan", "Scales", "Keys left" } }
  for left = params.weighings, 1, -1 do
    if suspects > 1 then
      local pan = ask_pans(game, suspects, left, rows, params.slips)
      -- Where the true key lies is drawn only now, so that there is no secret to keep.
      local tips = game:roll(suspects) <= 2 * pan
      suspects = tips and pan or suspects - 2 * pan
      rows[#rows + 1] = { pan, tips and "Tipped" or "Even", suspects }
      local result = tips and "One pan sinks, so it is on that pan."
        or "The scales stay level, so it is on neither pan."
      game:say(result, { tips = tips, keys = suspects })
    end
  end
  if suspects == 1 then
    game:say("That leaves one key, which tries to look lighter.")
    return true
  end
  local try = { id = "try", label = "Try one", odds = 100 / suspects, worth = doors.COMPANION * (1 - 1 / suspects) }
  local question = sentence(
    "It is one of {count} keys, and the scales have gone back in. What now?",
    { count = suspects }
  )
  if game:choose(question, doors.with_way_out(game, { try }, params.anger), { rows = rows, deducible = true }) == 2 then
    return "fled"
  end
  return game:roll(suspects) == 1
end)
