-- Blows, given and taken. The engine moves the monsters.
local hero = require("hero")
local battle = require("battle")

---@param game Game
---@param event Event
local function strike(game, event)
  if not game:chance(game:rule("hero.hit_chance")) then
    game:say(sentence("You miss the {name}.", { name = event.name }))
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
  local monster, blow = "creatures." .. event.id, { name = event.name }
  if not game:chance(game:rule(monster .. ".hit_chance")) then
    game:say(sentence("The {name} lunges and misses.", blow))
  elseif game:take("shielding") == 1 then
    game:say(sentence("The {name} bounces off your shield.", blow))
    hero.show(game)
  else
    blow.count = game:roll(game:rule(monster .. ".damage"))
    game:say(sentence("The {name} hits you for {count}.", blow))
    hero.hurt(game, blow.count, "slain", sentence("The {name} has the last word, and then lunch.", blow))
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
    local record = { met = battle.record(game, "met"), slain = battle.record(game, "slain") }
    game:say(sentence("Monsters met: {met}. Slain: {slain}.", record))
  end,
})
