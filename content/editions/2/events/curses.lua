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

---Most steps pass no mark, and are spared the opening of game.data.
---@param game Game
---@param event { anger: integer, change: integer }
---@param percents integer[]
---@return boolean
local function passes_a_mark(game, event, percents)
  local limit, anger = game:rule("sorcerer.anger_limit"), event.anger
  for i = 1, #percents do
    local mark = limit * percents[i] / 100
    if mark <= anger and (anger - event.change < mark or mark <= 0) then
      return true
    end
  end
  return false
end

---@param game Game
on("anger", "features.curses", function(game, event, params)
  local rising = event.change > 0 and passes_a_mark(game, event, params.at_percent)
  while rising and game.data.curse and event.anger >= game.data.curse.at do
    local due = game.data.curse
    game:say('"I did warn you," say the walls.')
    game:start_effect(due.id)
    threaten(game, params, due.laid + 1)
  end
end)

---@param params { chance_times: integer }
modify("hunger", "effects.worms", function(_, change, params)
  change.chance = change.chance * params.chance_times
end)

---@param params { more: integer }
modify("harm", "effects.thin_skin", function(_, change, params)
  if change.cause == "move" then
    change.fullness = change.fullness + params.more
  end
end)

---@param params { more: integer }
modify("misfortune_chance", "effects.ill_luck", function(_, change, params)
  change.chance = change.chance + params.more
end)

---@param params { percent: integer }
modify("price", "effects.bad_name", function(_, change, params)
  if not change.selling then
    change.price = change.price * (100 + params.percent) / 100
  end
end)
