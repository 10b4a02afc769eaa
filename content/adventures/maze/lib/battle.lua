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
    local blow = { name = game:name(id), damage = damage, count = game:count_at(cell, id) }
    game:say(sentence("You hit the {name} for {damage}. It has {count} left.", blow))
    return
  end
  game.data.slain[id] = (game.data.slain[id] or 0) + 1
  local loot = game:pick(game:rule("creatures." .. id .. ".carries", {}))
  local dropped = loot and game:put(cell, loot) > 0 and game:name(loot) or ""
  game:say(sentence("You slay the {name}.{if item: It drops one {item}.}", { name = game:name(id), item = dropped }))
end

---@param game Game
---@param tally "met"|"slain"
---@return string
function battle.record(game, tally)
  local entries = {}
  for _, id in ipairs(game:entries("creatures")) do
    if game.data[tally][id] then
      local slain = tally == "slain" and game.data.slain[id]
      table.insert(entries, sentence("{name}{if slain: x{slain}}", { name = game:name(id), slain = slain }))
    end
  end
  return sentence("{if names:{names}}{unless names:none}", { names = entries })
end

return battle
