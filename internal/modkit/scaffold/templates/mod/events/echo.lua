-- A puzzle returns true when it is solved. The solution is for bots and for "dungeon check".

---@param game Game
puzzle("echo", function(game)
  local word = game:pick({ "ember", "hollow" })
  local typed = game:ask(sentence("Say '{word}' backwards.", { word = word }), { solution = word:reverse() })
  return game:matches(typed, word:reverse())
end)
