-- A misfortune. See it with: dungeon try toll --mod THIS_FOLDER

---@param game Game
---@param params { gold: integer }
misfortune("toll", function(game, params)
  local paid = game:take("gold", params.gold)
  game:say(sentence("A troll under the stairs takes {paid} gold.", { paid = paid }))
end)
