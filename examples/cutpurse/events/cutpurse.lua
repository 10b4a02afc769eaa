---@param change Change
---@param params { purse: integer }
modify("spoils", "monsters.cutpurse", function(_, change, params)
  change.gold = change.gold + params.purse
end)
