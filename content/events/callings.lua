-- The callings' skills. tables/callings.toml has their numbers, and what the menus say of them.
local attacks = require("attacks")
local party = require("party")

local SKILL = { skill = 1 }

fight_option("rage", {
  of = "callings.berserker",
  cost = SKILL,
  ---@param params { hits: integer }
  hits = function(_, params)
    return params.hits
  end,
  ---@param game Game
  ---@param params { hits: integer }
  run = function(game, params)
    game:say(sentence("{name} thinks about a certain landlord.", { name = party.the(game, "berserker") }))
    game:attack(0, params.hits)
  end,
})

fight_option("sing", {
  of = "callings.minstrel",
  cost = SKILL,
  hits = 1,
  blows = 0,
  ---@param game Game
  run = function(game)
    game:say(sentence("{name} begins a ballad.", { name = party.the(game, "minstrel") }))
    if not attacks.without_risk(game) then
      game:say(sentence("The {foe} is listening, and forgets what it was doing.", { foe = game:foe() }))
    end
  end,
})

local heal = { of = "callings.healer", cost = SKILL, misfortune = false, feeds = party.portion }
fight_option("heal", heal)
action("heal", heal)

action("pick", { of = "callings.locksmith", cost = SKILL, opens = "quietly" })
