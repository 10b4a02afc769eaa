-- A bot that needs no help, to improve on:  dungeon tournament starter.lua rush
--
-- The function gets each prompt, as the JSON protocol has it, and returns the line to type.

-- The file runs afresh for each game, so this is full again.
local shopping = { "buy armor 5", "buy rapier 2", "buy axe 2", "buy club" }

---@alias BotOption { id: string, odds?: number }
---@alias BotDoor { position: integer[], rating: integer }
---@alias BotState { position: integer[], doors?: BotDoor[], rooms_cleared: integer, space: string }

---@param state BotState
---@return string
local function act(state)
  local weakest
  for _, door in ipairs(state.doors or {}) do
    if not weakest or door.rating < weakest.rating then
      weakest = door
    end
  end
  if weakest and table.concat(weakest.position, " ") ~= table.concat(state.position, " ") then
    return "go " .. table.concat(weakest.position, " ")
  elseif state.space == "room" then
    return "open"
  end
  return state.rooms_cleared < 5 and "go room" or "go exit"
end

---@param prompt { id: string, options: BotOption[], state: BotState }
---@return string
return function(prompt)
  if prompt.id == "shop" then
    return table.remove(shopping, 1) or "leave"
  elseif prompt.id == "action" then
    return act(prompt.state)
  end
  -- The first option is attack in a fight, and y at a confirmation. A name or a riddle has none.
  return prompt.options[1] and prompt.options[1].id or "Pat"
end
