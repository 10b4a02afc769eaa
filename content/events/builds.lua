-- The relics of tables/builds.toml that do more than change a number.
local attacks = require("attacks")
local curses = require("curses")

fight_option("rake", {
  of = "relics.garden_rake",
  suffers = 100,
  hits = 1,
  blows = 1,
  ---@param game Game
  ---@param params { bonus: integer }
  run = function(game, params)
    attacks.after_the_move(game, 100, params.bonus)
  end,
})

fight_option("trumpet", {
  of = "relics.rude_trumpet",
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
  end,
})

-- A quiet way in adds its miss after the relic has set them.
---@param game Game
on("round", "relics.tightrope", function(game)
  local _, blows = game:standing()
  if blows > 1 then
    game:add_blows(1 - blows)
    game:say("Not on a tightrope, you can't.")
  end
end)

-- These two come before a room's prize, so that a relic does nothing for the room in which it is found.

---@param game Game
---@param params { gold: integer }
on("room_cleared", "relics.complaints_book", function(game, _, params)
  local curse = #game:doors() > 0 and game:pick(curses.unlaid(game))
  if curse then
    local gold = game:give("gold", params.gold)
    game:say(sentence("Your complaint is upheld. He encloses {count} gold, and a reply.", { count = gold }))
    game:start_effect(curse)
  end
end, -1)

---@param game Game
---@param params { percent: number, most: integer }
on("room_cleared", "relics.piggy_bank", function(game, _, params)
  local litter = game:give("gold", math.min(params.most, game:count("gold") * params.percent / 100))
  if litter > 0 then
    game:say(sentence("The piggy bank has a litter of {count} gold.", { count = litter }))
  end
end, -1)

---@param game Game
---@param params { fullness: integer }
on("turn", "relics.saints_rib", function(game, _, params)
  for member = 1, game:party_size() do
    local _, fullness = game:member(member)
    if fullness > params.fullness then
      game:feed(member, params.fullness - fullness)
    end
  end
end)

-- So that a cook is not promised more than anyone could keep.
---@param game Game
---@param change Change
---@param params { fullness: integer }
modify("meal", "relics.saints_rib", function(game, change, params)
  local _, _, least = game:hungriest()
  change.fullness = math.min(change.fullness, math.max(0, params.fullness - least))
end, 2)

---@param game Game
---@param change Change
---@param params { more: integer, boils_at: integer }
modify("anger", "relics.kettle_of_wrath", function(game, change, params)
  if change.cause == "step" and change.amount > 0 then
    local to_go = math.max(0, params.boils_at - game:stat("anger"))
    change.amount = math.min(change.amount + params.more, to_go)
  end
end, 1)
