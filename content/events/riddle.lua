-- A riddle from riddles.txt, with one try.
local asking = require("asking")

---@param game Game
puzzle("riddle", function(game)
  local riddle = game:riddle()
  if riddle == nil then
    game:say("The stranger has forgotten the riddle, and lets you off.")
    return true
  end

  game:say({ '"One riddle, one guess," says the stranger.', '"I have had years to think of this one."' })
  if asking.guess(game, riddle.question, riddle.answers) then
    return true
  end
  game:say(sentence('"No. The answer was: {answer}"', { answer = riddle.answers[1] }))
  return false
end)
