-- Ways to attack that several fight options share.
local attacks = {}

---Takes a share of the announced move, and then attacks with a bonus. A miss still counts against the party.
---@param game Game
---@param percent integer
---@param bonus integer
function attacks.after_the_move(game, percent, bonus)
  game:suffer(percent)
  if game:clash(bonus) then
    game:hit()
  else
    game:miss()
  end
end

---Attacks so that a miss costs nothing.
---@param game Game
---@return boolean hit
function attacks.without_risk(game)
  local hit = game:clash()
  if hit then
    game:hit()
  else
    game:miss(0)
  end
  return hit
end

return attacks
