-- What has to outlast a turn goes in game.data.

action("pull", {
  label = "Pull the lever",
  ---@param game Game
  when = function(game)
    return not game.data.open
  end,
  ---@param game Game
  run = function(game)
    game.data.open = true
    game:say("Somewhere a grate rattles open.")
  end,
})

---@param game Game
---@param event Event
on("move", "grate", function(game, event)
  if game:space(event.cell) == "exit" and not game.data.open then
    game:say("The grate is shut.")
    return false
  end
end)
