-- A phase for the rich. Gold in the purse adds edge, and gold that is bid is no longer in the purse.
local sorcerer = require("sorcerer")

boss_phase("auction", sorcerer.phase("is sold to a gentleman at the back"))

fight_option("outbid", {
  of = "boss_phases.auction",
  ---@param params { bid: integer }
  cost = function(_, params)
    return { gold = params.bid }
  end,
  ---@param params { bid_chance: number }
  odds = function(_, params)
    return params.bid_chance
  end,
})
