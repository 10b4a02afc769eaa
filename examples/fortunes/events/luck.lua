-- Lucky finds, and the wishing well.

---@param game Game
---@param params { gold: integer }
misfortune("lost_purse", function(game, params)
  local found = game:give("gold", game:roll(params.gold))
  game:say(sentence("You trip over a purse, and forgive it: {gold} gold.", { gold = found }))
end)

---@param game Game
---@param params { fullness: integer }
misfortune("picnic", function(game, params)
  for member = 1, game:party_size() do
    game:feed(member, params.fullness)
  end
  game:say(sentence("Someone fled from a picnic here. Everyone gains up to {fullness} fullness.", {
    fullness = params.fullness,
  }))
end)

action("wish", {
  label = "Make a wish",
  misfortune = false,
  args = { { prompt = "For what?", choices = { "key", "calm", "horseshoe" } } },
  ---@param game Game
  ---@param params { gold: integer, calm: integer }
  ---@param wish string
  run = function(game, params, wish)
    if game:count("gold") < params.gold then
      game:say(sentence("The well takes {gold} gold, and gives no credit.", { gold = params.gold }))
      return false
    end
    game:take("gold", params.gold)
    if wish == "calm" then
      game:add_anger(-params.calm)
    else
      game:give(wish == "key" and "keys" or wish)
    end
    local granted = "Your {gold} gold sinks. The well grants your wish, belches, and dries up."
    game:say(sentence(granted, { gold = params.gold }))
    game:set_space(game:here(), "explored")
  end,
})
