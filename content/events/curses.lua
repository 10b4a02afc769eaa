-- The Sorcerer curses the party as his anger rises, and says beforehand with what.
local curses = require("curses")

---Picks the curse that follows those laid, and announces it.
---@param game Game
---@param params { at_percent: integer[] }
---@param laid integer
local function threaten(game, params, laid)
  local percent = params.at_percent[laid + 1]
  local curse = percent and game:rule("sorcerer.enabled") and game:pick(curses.unlaid(game))
  if not curse then
    game.data.curse = nil
    game:set_status("Next")
    return
  end
  local at = math.ceil(game:rule("sorcerer.anger_limit") * percent / 100)
  game.data.curse = { id = curse, at = at, laid = laid }
  local key = "effects." .. curse
  local threat = { anger = at, curse = game:rule(key .. ".name", curse), does = game:describe(key) }
  game:set_status("Next", sentence("{curse} at {anger} anger", threat))
  game:say(sentence("At {anger} anger he will lay the {curse} on you. {does}", threat))
end

---@param game Game
on("start", "features.curses", function(game, _, params)
  threaten(game, params, 0)
end)

---@param game Game
on("anger", "features.curses", function(game, event, params)
  while game.data.curse and event.anger >= game.data.curse.at do
    local due = game.data.curse
    game:say('"I did warn you," say the walls.')
    game:start_effect(due.id)
    threaten(game, params, due.laid + 1)
  end
end, { marks = "at_percent" })

---@param game Game
on("room_cleared", "features.curses", function(game)
  if #game:doors() == 0 then
    game:set_status("Next") -- there is nobody left to lay one
  end
end)
