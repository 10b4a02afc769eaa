-- Two bills and two unknown prices.
local asking = require("asking")

local DIGITS = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 0 }

---@param figures { bats: integer, newts: integer, gold: integer }
---@return string
local function bill(figures)
  return sentence("{bats} bats and {newts} newts cost {gold} gold.", figures)
end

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
    text = sentence("{first} {second} What does one newt cost?", { first = bill(first), second = bill(second) }),
    asking = {
      solution = newt,
      deducible = true,
      data = { bills = { first, second } },
      keys = DIGITS,
      way_out = asking.PASS,
    },
    way_out = asking.PASS.answer,
    pattern = "^%d+%a*$",
    reminder = '"In figures, please."',
  }, params.slips)

  if typed and tonumber(typed:match("%d+") or "") == newt then
    return true
  end
  game:say(sentence('"No. A bat is {bat}, and a newt is {newt}."', { bat = bat, newt = newt }))
  return false
end)
