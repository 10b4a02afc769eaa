-- Wounding monsters, and the record of those met and slain.
local battle = {}

---One rat looks much like another, so only the kind is recorded as met.
---@param game Game
---@param id string
function battle.meet(game, id)
  game.data.met[id] = true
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
  game.data.slain[id] = (game.data.slain[id] or 0) + 1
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
      table.insert(entries, game:name(id) .. (tally == "slain" and " x" .. game.data.slain[id] or ""))
    end
  end
  return #entries > 0 and table.concat(entries, ", ") or "none"
end

return battle
