-- A bot that decides by a few fixed rules, to improve on.
-- The function at the end gets each prompt, as the JSON protocol has it, and returns the line to type.

---@alias BotOption { id: string, odds?: number, hits?: integer, worth?: integer }
---@alias BotGood { id: string, group: string, price: integer, tags: string[], bonus?: integer }
---@alias BotPrompt { id: string, options: BotOption[], answers: string[], goods?: BotGood[], state: table }

local GOOD_ODDS = 55 -- in percent

---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T? the first item with the highest score
local function best(list, score)
  local found
  for _, item in ipairs(list) do
    found = (not found or score(item) > score(found)) and item or found
  end
  return found
end

---@param prompt BotPrompt
---@param pattern string
---@return string? the last answer that fits
local function listed(prompt, pattern)
  local found
  for _, line in ipairs(prompt.answers) do
    found = line:find(pattern) and line or found
  end
  return found
end

---Buys armor, a pan, weapons of the kind that most doors are weak to, and then food.
---@param prompt BotPrompt
local function shop(prompt)
  local state, weak_to, armed = prompt.state, {}, 0
  for _, door in ipairs(state.doors or {}) do
    for _, trait in ipairs(door.traits) do
      local tag = state.traits[trait].weakness or "nothing"
      weak_to[tag] = (weak_to[tag] or 0) + 1
    end
  end
  for _, good in ipairs(prompt.goods) do
    armed = armed + (good.group == "weapons" and state.inventory[good.id] or 0)
  end
  local weapon = best(prompt.goods, function(good)
    return good.group == "weapons" and good.price <= 15 and 3 * (weak_to[good.tags[1]] or 0) + (good.bonus or 0) or -1
  end)
  local weapons = { weapon.id, armed < #state.party and #state.party or 0 }
  for _, want in ipairs({ { "armor", #state.party }, { "pan", 1 }, weapons, { "ingredients", 20 }, { "bomb", 2 } }) do
    local lacking, most = want[2] - (state.inventory[want[1]] or 0), listed(prompt, "^buy " .. want[1] .. " ")
    lacking = want[1] == "ingredients" and lacking - lacking % 5 or lacking -- it is sold in portions
    if most and lacking > 0 then
      return "buy " .. want[1] .. " " .. math.min(lacking, tonumber(most:match("%d+$")))
    end
  end
  return "leave"
end

---Eats when someone is hungry, and otherwise makes for the easiest door and goes in.
---@param prompt BotPrompt
local function act(prompt)
  local state = prompt.state
  local hungriest = best(state.party, function(member) return -member.fullness end)
  local door = best(state.doors or {}, function(door) return door.odds or -1 end)
  if hungriest.fullness < 30 and listed(prompt, "^cook ") then
    return listed(prompt, "^cook ")
  elseif door and table.concat(door.position, " ") ~= table.concat(state.position, " ") then
    return "go " .. table.concat(door.position, " ")
  end
  return listed(prompt, "^pick$") or state.inventory.keys == 0 and listed(prompt, "^force$") or listed(prompt, "^open$")
    or state.rooms_cleared < 5 and "go room" or "go exit"
end

---@param prompt BotPrompt
---@return string
return function(prompt)
  local options = prompt.options
  if prompt.id == "shop" then
    return shop(prompt)
  elseif prompt.id == "action" then
    return act(prompt)
  elseif prompt.id == "fight" and (options[1].odds or 0) < GOOD_ODDS then
    return best(options, function(option) return (option.odds or 0) * (option.hits or 1) end).id
  elseif prompt.id == "choose" then
    return best(options, function(option) return option.worth or 0 end).id
  end
  -- The first answer is attack in a fight, and y at a confirmation. A name or a riddle has none.
  return prompt.answers[1] or "Pat"
end
