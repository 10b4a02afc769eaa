-- Blows, given and taken. The engine moves the monsters.
local hero = require("hero")
local battle = require("battle")

---@param game Game
---@param event Event
local function strike(game, event)
  if not game:chance(game:rule("hero.hit_chance")) then
    game:say("You miss the " .. event.name .. ".")
    return
  end
  local weapon = hero.held_with(game, "damage")[1]
  local damage = game:roll(game:rule("hero.damage")) + (weapon and hero.item(game, weapon, "damage") or 0)
  battle.wound(game, event.cell, event.id, damage)
  if weapon then
    hero.wear(game, weapon)
  end
end

---@param game Game
---@param event Event
local function be_struck(game, event)
  local monster = "creatures." .. event.id
  if not game:chance(game:rule(monster .. ".hit_chance")) then
    game:say("The " .. event.name .. " lunges and misses.")
  elseif game:take("shielding") == 1 then
    game:say("The " .. event.name .. " bounces off your shield.")
    hero.show(game)
  else
    local damage = game:roll(game:rule(monster .. ".damage"))
    game:say("The " .. event.name .. " hits you for " .. damage .. ".")
    hero.hurt(game, damage, "slain", "The " .. event.name .. " has the last word, and then lunch.")
  end
end

---@param game Game
---@param event Event
on("meet", "blows", function(game, event)
  battle.meet(game, event.id)
  if event.by_party then
    strike(game, event)
  else
    be_struck(game, event)
  end
end)

action("record", {
  label = "Record",
  free = true,
  ---@param game Game
  run = function(game)
    game:say("Monsters met: " .. battle.record(game, "met") .. ". Slain: " .. battle.record(game, "slain") .. ".")
  end,
})
