---@param terms Change
---@return integer the least roll that hits
local function target(terms)
  return math.max(2, math.min(20, 8 + math.floor(terms.c / 8 - terms.w / 3 - terms.a - terms.d / 5)))
end

formula("d20", {
  text = "An attack hits if a d20 reaches 8 + c/8 - w/3 - a - d/5.",
  odds = function(_, terms) return 5 * (21 - target(terms)) end,
  roll = function(game, terms) return game:roll(20) >= target(terms) end,
})

action("kick", {
  label = "Kick the door at whatever is behind it",
  odds = 5,
  ---@param game Game
  run = function(game)
    if game:roll(20) < 20 or not game:clear_room() then
      game:enter_room("loudly")
    end
  end,
})
