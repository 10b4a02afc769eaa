-- Wounding monsters, and the record of those met and slain.
local battle = {}

---@param game Game
---@param tally "met"|"slain"
---@param id string
local function note(game, tally, id)
  game.data[tally][id] = (game.data[tally][id] or 0) + 1
end

---Counts a monster as met, unless it is already wounded or was the last one met.
---@param game Game
---@param cell Cell
---@param id string
function battle.meet(game, cell, id)
  if game.data.foe ~= cell and game:count_at(cell, id) == game:rule("creatures." .. id .. ".health") then
    note(game, "met", id)
  end
  game.data.foe = cell
end

---@param game Game
---@param cell Cell
---@param id string
---@param damage integer
function battle.wound(game, cell, id, damage)
  game:remove(cell, id, damage)
  if game:count_at(cell, id) > 0 then
    game:say(("You hit the %s for %d. It has %d left."):format(game:name(id), damage, game:count_at(cell, id)))
    return
  end
  note(game, "slain", id)
  game.data.foe = nil
  local loot = game:pick(game:rule("creatures." .. id .. ".carries", {}))
  local dropped = loot and game:put(cell, loot) > 0 and " It drops one " .. game:name(loot) .. "." or ""
  game:say("You slay the " .. game:name(id) .. "." .. dropped)
end

---@param game Game
---@param tally "met"|"slain"
---@return string
function battle.record(game, tally)
  local entries = {}
  for _, id in ipairs(game:entries("creatures")) do
    if game.data[tally][id] then
      table.insert(entries, game:name(id) .. " x" .. game.data[tally][id])
    end
  end
  return #entries > 0 and table.concat(entries, ", ") or "none"
end

return battle
