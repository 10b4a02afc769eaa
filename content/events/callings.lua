-- The callings' skills. tables/callings.toml has their numbers, and what the menus say of them.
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
    game:say(party.the(game, "berserker") .. " thinks about a certain landlord.")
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
    game:say(party.the(game, "minstrel") .. " begins a ballad.")
    if game:clash() then
      game:hit()
    else
      game:miss(0)
      game:say("The " .. game:foe() .. " is listening, and forgets what it was doing.")
    end
  end,
})

local heal = { of = "callings.healer", cost = SKILL, misfortune = false, feeds = party.portion }
fight_option("heal", heal)
action("heal", heal)

action("pick", { of = "callings.locksmith", cost = SKILL, opens = "quietly" })
