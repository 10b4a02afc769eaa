-- The hardships that change how a game starts. Each takes from what the rules in force give.
local hardships = require("hardships")

-- It comes after the first curse has been announced.
---@param game Game
on("start", "features.level_hardships", function(game)
  game:take("gold", hardships.sum(game, "start_gold_less"))
  local hunger = hardships.sum(game, "start_fullness_less")
  for member = 1, hunger > 0 and game:party_size() or 0 do
    game:feed(member, -math.min(hunger, select(2, game:member(member)) - 1))
  end
  local percent = math.min(99, hardships.sum(game, "start_anger_percent"))
  if percent > 0 then
    game:add_anger(game:rule("sorcerer.anger_limit", 0) * percent / 100)
  end
end, 1)
