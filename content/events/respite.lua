-- No misfortune comes twice running, and none follows a fight with the Sorcerer.

-- It comes after the modifiers that change a misfortune, and before a charm is spent on one.
---@param game Game
---@param change Change
modify("misfortune", "features.respite", function(game, change)
  if change.id == nil then
    return
  elseif change.id == game.data.last_misfortune or change.after == "room" and #game:doors() == 1 then
    change.id = nil
  else
    game.data.last_misfortune = change.id
  end
end, 5)
