-- Teleport traps and weak floors.
local hero = require("hero")

---@param game Game
---@param cell Cell
local function teleport(game, cell)
  game:set_space(cell, "normal")
  local elsewhere = game:random_cell()
  if elsewhere then
    game:say("A rune flashes underfoot and burns out. You are somewhere else.")
    game:teleport(elsewhere)
  end
end

---@param game Game
---@param cell Cell
local function test_floor(game, cell)
  local row, column, floor = game:locate(cell)
  local below = game:cell(row, column, floor + 1)
  local heavy = hero.load(game) >= game:rule("spaces.weak_floor.bears")
  if not (heavy and below and game:teleport(below)) then
    game:say("The floor creaks, but bears you.")
    return
  end
  local harm = game:rule("spaces.weak_floor.harm")
  local fall = "The floor gives way under your load, and you land on the one below. You lose {count} health."
  game:say(sentence(fall, { count = harm }))
  hero.hurt(game, harm, "fell", "You arrive on the next floor just ahead of your treasure.")
end

---@param game Game
on("enter", "traps", function(game)
  local space = game:space()
  if space == "teleport" then
    teleport(game, game:here())
  elseif space == "weak_floor" then
    test_floor(game, game:here())
  end
end)
