---@param game Game
---@param params { anger: integer }
on("fight_end", "relics.keepsake", function(game, event, params)
  if event.outcome == "won" then
    game:say(sentence("Something hums in your pocket. Anger falls by {count}.", { count = params.anger }))
    game:add_anger(-params.anger)
  end
end)
