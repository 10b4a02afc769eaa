-- Sites: where they are, and a closer look at one.

---@param game Game
---@param params { each: integer, cells_each: integer }
on("start", "features.sites", function(game, _, params)
  local rows, columns = game:size()
  local room = math.floor(rows * columns / params.cells_each)
  local kinds = game:entries("spaces", "site")
  local placed, wanted = 0, math.min(room, params.each * #kinds)
  for _ = 1, 10 * wanted do
    local cell = game:cell(game:roll(rows) - 1, game:roll(columns) - 1) --[[@as Cell]]
    if placed < wanted and game:space(cell) == "normal" and cell ~= game:here() then
      game:set_space(cell, kinds[placed % #kinds + 1])
      placed = placed + 1
    end
    if placed == wanted then
      return
    end
  end
end, -2)

action("examine", {
  label = "Take a closer look",
  misfortune = false,
  ---@param game Game
  cost = function(game)
    return { anger = game:rule("features.sites.anger") }
  end,
  ---@param game Game
  worth = function(game)
    return game:rule("spaces." .. game:space() .. ".worth", 0)
  end,
  ---@param game Game
  run = function(game)
    local cell, site = game:here(), game:space()
    game:set_space(cell, "explored")
    if not game:encounter(site) then
      local scraps = game:give("gold", game:rule("features.sites.scraps"))
      game:say(sentence("Someone has been here before you, and dropped {count} gold.", { count = scraps }))
    end
  end,
})

-- A search always turns up something.
---@param change Change
---@param params { scraps: integer }
modify("find", "features.sites", function(_, change, params)
  if change.id == nil then
    change.id, change.count = "gold", params.scraps
  end
end)
