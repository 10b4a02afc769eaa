-- The shrine raises one fallen companion, and is then spent.

action("pray", {
  label = "Pray for the fallen",
  ---@param game Game
  when = function(game)
    return #game:fallen() > 0
  end,
  worth = 100,

  ---@param game Game
  ---@param params { gold_percent: integer, fullness: integer, anger: integer, revived_fullness: integer }
  run = function(game, params)
    local fallen = game:fallen()

    local gold = math.floor(game:count("gold") * params.gold_percent / 100)
    local price = { gold = gold, fullness = params.fullness, anger = params.anger }
    local question = sentence(
      "The shrine asks {gold} gold, {fullness} fullness from each of you, and {anger} anger. Pay?",
      price
    )
    if not game:confirm(question, { solution = true, deducible = true }) then
      return false
    end
    local id = game:fallen_ids()[#fallen == 1 and 1 or game:choose("Who comes back?", fallen)]

    game:take("gold", gold)
    for member = 1, game:party_size() do
      local _, fullness = game:member(member)
      game:feed(member, -math.max(0, math.min(params.fullness, fullness - 1)))
    end
    game:say("The candle burns down in a breath, and someone sneezes behind you.")
    game:revive(id, params.revived_fullness)
    game:set_space(game:here(), "explored")
    game:add_anger(params.anger)
    return true
  end,
})
