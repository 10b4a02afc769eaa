-- A party that is routed in a room is offered a costly way back, and a quick end.

---@param game Game
---@param params { gold: integer, fullness: integer, anger: integer }
local function borrow(game, params)
  game:say('"Sign here, and here. He does so enjoy reading these."')
  game:give("gold", params.gold)
  for member = 1, game:party_size() do
    game:feed(member, params.fullness)
  end
  if game:rule("merchant.enabled") then
    game:trade()
  end
end

---@param game Game
---@param event { outcome: Outcome }
---@param params { gold: integer, fullness: integer, anger: integer }
on("fight_end", "features.rout", function(game, event, params)
  if event.outcome ~= "lost" or game:space() ~= "room" then
    return
  end
  game:say("The Sorcerer's quartermaster finds you in the corridor. He would hate for it to end so soon.")
  local loan = sentence("Borrow from him: {fullness} fullness each, and {gold} gold to spend now", params)
  local choice = game:choose("What do you do?", {
    { id = "limp", label = "Limp on" },
    { id = "borrow", label = loan, cost = { anger = params.anger }, worth = params.gold + 5 * params.fullness },
    { id = "end", label = "End it here", worth = -1000 },
  })
  if choice == 2 then
    borrow(game, params)
  elseif choice == 3 and game:confirm("Lose this game for good?", { solution = false, deducible = true }) then
    game:lose("gave_up", sentence(
      "{name} hands the quartermaster the map, and asks where one signs.",
      { name = game:member(1) }
    ))
  end
end)
