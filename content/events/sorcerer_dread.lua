-- In each dungeon the Sorcerer fears another kind of weapon. tables/sorcerer.toml has the choices.

---@param game Game
on("start", "features.dread", function(game)
  local dreads = game:entries("effects", "dread")
  if #dreads > 0 then
    game:start_effect(game:pick(dreads))
  end
end, -1)
