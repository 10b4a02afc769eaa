-- Two misfortunes with a choice in them. A horseshoe turns either to the good.

---@param game Game
---@param params { dig_fullness: integer, detour_anger: integer }
misfortune("cave_in", function(game, params)
  game:say("The roof comes down across your path.")
  if game:take("horseshoe") == 1 then
    game:say("It lands in the shape of an arch. Your horseshoe crumbles, exhausted.")
    return
  end
  local choice = game:choose("What now?", {
    { id = "dig", label = sentence("Dig through, for {count} fullness each", { count = params.dig_fullness }) },
    { id = "detour", label = sentence("Go round, for {count} anger", { count = params.detour_anger }) },
  })
  if choice == 1 then
    for member = 1, game:party_size() do
      game:feed(member, -params.dig_fullness)
    end
    game:say("You dig. It gives you an appetite.")
  else
    game:say("The way round leads through the Sorcerer's flower beds.")
    game:add_anger(params.detour_anger)
  end
end)

---@param game Game
---@param params { stake: integer, win_chance: number }
misfortune("gambler", function(game, params)
  local stake = math.min(params.stake, game:count("gold"))
  if stake == 0 then
    game:say("A ghost rattles its dice at you, sees your purse, and fades.")
    return
  end
  game:say(sentence("A ghost with a dice cup wants {gold} gold to let you by.", { gold = stake }))
  local odds = game:count("horseshoe") > 0 and 100 or params.win_chance
  local choice = game:choose("Or will you throw for it?", {
    { id = "throw", label = "Throw: win as much, or lose double", odds = odds },
    { id = "pay", label = "Pay" },
  })
  if choice == 2 then
    game:say(sentence("You pay {gold} gold.", { gold = game:take("gold", stake) }))
  elseif game:chance(odds) then
    game:take("horseshoe")
    game:say(sentence("Sixes! The ghost pays {gold} gold, and goes paler.", { gold = game:give("gold", stake) }))
  else
    game:say(sentence("Ones. You lose {gold} gold.", { gold = game:take("gold", 2 * stake) }))
  end
end)
