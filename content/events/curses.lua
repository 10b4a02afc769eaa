-- The Sorcerer curses the party as his anger rises, and says beforehand with what.

---Picks the curse that follows those laid, and announces it.
---@param game Game
---@param params { at_percent: integer[] }
---@param laid integer
local function threaten(game, params, laid)
  local percent, left = params.at_percent[laid + 1], {}
  for _, effect in ipairs(game:entries("effects")) do
    if game:rule("effects." .. effect .. ".curse", false) and not game:effect(effect) then
      left[#left + 1] = effect
    end
  end
  local curse = percent and game:rule("sorcerer.enabled") and game:pick(left)
  if not curse then
    game.data.curse = nil
    game:set_status("Next")
    return
  end
  local name = game:rule("effects." .. curse .. ".name")
  local at = math.ceil(game:rule("sorcerer.anger_limit") * percent / 100)
  game.data.curse = { id = curse, at = at, laid = laid }
  game:set_status("Next", name .. " at " .. at .. " anger")
  game:say("At " .. at .. " anger he will lay the " .. name .. " on you. " .. game:describe("effects." .. curse))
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
