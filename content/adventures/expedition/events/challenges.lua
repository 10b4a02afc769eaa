-- A challenge takes several successes, one roll a turn. game.data.progress counts them.
local temple = require("temple")

---@param game Game
---@return number percent
local function odds(game)
  local skill = temple.here(game, "skill")
  local chance = temple.here(game, "base_chance") + game:rule("challenges.extra_chance")
  for _, id in ipairs(temple.enhancements(game)) do
    for _, helped in ipairs(game:rule("items." .. id .. ".helps")) do
      if helped == skill then
        chance = chance + game:rule("items." .. id .. ".bonus") * game:count(id)
      end
    end
  end
  return math.min(chance, game:rule("challenges.best_chance"))
end

action("press", {
  label = "Press on",
  odds = odds,
  ---@param game Game
  run = function(game)
    if not game:chance(odds(game)) then
      game:say(temple.here(game, "setback"))
      temple.hurt(game, temple.here(game, "harm"))
    elseif (game.data.progress or 0) + 1 < temple.here(game, "steps") then
      game.data.progress = (game.data.progress or 0) + 1
      game:say({ "So far, so good.", "You gain ground.", "That went better than it looked." })
    else
      game:say("You are through!")
      temple.gain(game, temple.here(game, "reward"))
      game:set_space(game:here(), "done")
    end
    temple.show(game)
  end,
})

action("run", {
  label = "Run back",
  flees = true,
  ---@param game Game
  run = function(game)
    game:say("You run. Whatever ground you gained is lost.")
    game:teleport(game:previous())
  end,
})
