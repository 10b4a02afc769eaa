-- Drawing relics. None is drawn twice in a game, until all have been.
local hoard = {}

---Draws from some relics those that are new to the party. There may be fewer than count.
---@param game Game
---@param relics string[] which it uses up
---@param count integer
---@param drawn? string[] some that have been drawn already, which count, and which it adds to
---@return string[] drawn
function hoard.draw_from(game, relics, count, drawn)
  -- One string of ids between spaces is quicker to save than a table, and game.data is saved often.
  local before = game.data.relics_drawn or " "
  drawn = drawn or {}
  while #drawn < count and #relics > 0 do
    local relic = table.remove(relics, game:roll(#relics))
    if game:count(relic) == 0 and not before:find(" " .. relic .. " ", 1, true) then
      drawn[#drawn + 1], before = relic, before .. relic .. " "
    end
  end
  game.data.relics_drawn = before
  return drawn
end

---Draws some that the party does not hold. There may be fewer.
---@param game Game
---@param count integer
---@param drawn? string[] as for draw_from
---@return string[]
function hoard.draw(game, count, drawn)
  drawn = hoard.draw_from(game, game:entries("relics"), count, drawn)
  if #drawn < count then
    game.data.relics_drawn = " " .. table.concat(drawn, " ") .. " "
    hoard.draw_from(game, game:entries("relics"), count, drawn)
  end
  return drawn
end

---Lists the relics that go with those that the party holds.
---@param game Game
---@return string[] partners
---@return table<string, string> held for each of those, the relic that it goes with
function hoard.partners(game)
  local partners, held = {}, {}
  for _, relic in ipairs(game:held("relics")) do
    for _, partner in ipairs(game:rule("relics." .. relic .. ".partners", {})) do
      if not held[partner] and game:rule("relics." .. partner .. ".enabled", false) then
        partners[#partners + 1], held[partner] = partner, relic
      end
    end
  end
  return partners, held
end

---@param game Game
---@param relic string
---@return string its name, and what it does
function hoard.describe(game, relic)
  return sentence("{relic}: {does}", { relic = game:name(relic), does = game:describe(relic) })
end

return hoard
