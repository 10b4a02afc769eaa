-- A door that a key opened this turn shuts on a companion.

---@param game Game
---@param change Change
modify("misfortune", "misfortunes.locked_in", function(game, change)
  if change.id == "locked_in" and not game:key_used() then
    change.id = nil
  end
end)

---@param game Game
---@param params { anger: integer }
misfortune("locked_in", function(game, params)
  local companion = game:key_used() and game:pick_companion()
  if not companion then
    game:say("Somewhere a door slams, on nobody.")
    return
  end
  local name = game:member(companion)
  game:say("The door resents that key. It slams, with " .. name .. " on the wrong side.")
  local options = {
    { id = "rescue", label = "Break " .. name .. " out", cost = { anger = params.anger } },
    { id = "abandon", label = "Leave " .. name .. " there for good", worth = -150 },
  }
  if game:choose("What do you do?", options) == 1 then
    game:say(name .. " climbs out through the splinters, and says nothing about how long you took to decide.")
  else
    game:lose_member(companion, "is locked in for good")
  end
end)
