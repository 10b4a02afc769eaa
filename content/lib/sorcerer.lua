-- What the Sorcerer's phases have in common.
local sorcerer = {}

---For mods: gives a phase its own hits and blows, and keeps the blows that relics and the like have added.
---@param game Game
---@param change Change
---@param hits integer
---@param blows integer
function sorcerer.measure(game, change, hits, blows)
  local usual = game:rule("fights.enabled", false) and game:rule("fights.blows") or 1
  change.hits, change.blows = hits, blows + change.blows - usual
end

---A phase is a fight. Losing it costs a companion and angers him, on top of an ordinary defeat.
---@param how string what becomes of the companion
---@return fun(game: Game, params: { anger: integer }): Outcome
function sorcerer.phase(how)
  return function(game, params)
    local outcome = game:battle(sentence("Lose this, and it costs a companion and {anger} anger.", params))
    if outcome == "won" then
      game:say("That act goes to you. He crosses it off his programme.")
    elseif outcome == "lost" then
      local companion = game:pick_companion()
      if companion then
        game:lose_member(companion, how)
      end
      game:add_anger(params.anger)
    end
    return outcome
  end
end

return sorcerer
