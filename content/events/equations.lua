-- Two bills and two unknown prices.
local asking = require("asking")

---@param game Game
---@param params { highest_price: integer, slips: integer }
puzzle("equations", function(game, params)
  local bat, newt = game:roll(params.highest_price), game:roll(params.highest_price)
  -- The second bill has the same newts and more bats, so there is one answer.
  local newts, bats = 1 + game:roll(2), 1 + game:roll(2)
  local more_bats = bats + game:roll(2)

  local first = { bats = bats, newts = newts, gold = bats * bat + newts * newt }
  local second = { bats = more_bats, newts = newts, gold = more_bats * bat + newts * newt }

  game:say('"I cannot make my accounts add up," says the stranger.')
  local typed = asking.formed(game, {
    text = ("%d bats and %d newts cost %d gold. %d bats and %d newts cost %d. What does one newt cost?"):format(
      first.bats, first.newts, first.gold, second.bats, second.newts, second.gold
    ),
    asking = { solution = newt, deducible = true, data = { bills = { first, second } } },
    pattern = "^%d+%a*$",
    reminder = '"In figures, please."',
  }, params.slips)

  if typed and tonumber(typed:match("%d+")) == newt then
    return true
  end
  game:say(('"No. A bat is %d, and a newt is %d."'):format(bat, newt))
  return false
end)
