-- A bot to improve on:  dungeon simulate --bot brawler.lua
--
-- The function gets each prompt, as the JSON protocol has it, and returns the
-- line to type. Returning nil leaves that prompt to the careful bot. This one
-- has two ideas of its own: a mixed kit, and a fight or two before the first door.

local SHOPPING = { "buy axe 1", "buy rapier 4", "buy armor 5", "buy pan 1", "buy ingredients 30" }
local WARM_UP_FIGHTS = 2

-- The file runs afresh for each game, so these start again at 0.
local bought, fights = 0, 0

---@param prompt { id: string, state: { turn: integer, space: string, rooms_cleared: integer } }
---@return string?
return function(prompt)
  local state = prompt.state
  if prompt.id == "shop" and state.turn == 0 then
    bought = bought + 1
    return SHOPPING[bought] or "leave"
  end
  if prompt.id == "action" and state.space == "normal" and state.rooms_cleared == 0 and fights < WARM_UP_FIGHTS then
    fights = fights + 1
    return "fight"
  end
  return nil
end
