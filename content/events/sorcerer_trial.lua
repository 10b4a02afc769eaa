-- A phase for the merciful. Each monster slain is a charge, and one that was paid off or lured away is not.
local sorcerer = require("sorcerer")

boss_phase("trial", sorcerer.phase("is sent down for a very long way"))

fight_option("evidence", {
  of = "boss_phases.trial",
  ---@param game Game
  cost = function(game)
    return { [game:held("relics")[1]] = 1 }
  end,
  ---@param params { evidence_chance: number }
  odds = function(_, params)
    return params.evidence_chance
  end,
})
