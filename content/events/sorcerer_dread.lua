-- In each dungeon the Sorcerer fears another kind of weapon. tables/sorcerer.toml has the choices.

---@param game Game
on("start", "features.dread", function(game)
  local dreads = {}
  for _, effect in ipairs(game:entries("effects")) do
    if game:rule("effects." .. effect .. ".dread", false) then
      dreads[#dreads + 1] = effect
    end
  end
  if #dreads > 0 then
    game:start_effect(game:pick(dreads))
  end
end, -1)
