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
  game:say(sentence("The door resents that key. It slams, with {name} on the wrong side.", { name = name }))
  local limit = game:rule("sorcerer.anger_limit", nil)
  if limit and game:stat("anger") + params.anger >= limit then
    game:say("One more noise would bring the ceiling down.")
    game:lose_member(companion, "is locked in for good")
  else
    game:say(sentence(
      "You break {name} out, for {count} anger. Nothing is said about who had the key.",
      { name = name, count = params.anger }
    ))
    game:add_anger(params.anger)
  end
end)
