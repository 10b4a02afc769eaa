-- What the callings do. tables/callings.toml has their numbers.
local party = require("party")

local SKILL = { skill = 1 }

---@param game Game
---@return number
local function attack_odds(game)
  return game:odds()
end

fight_option("rage", {
  of = "callings.berserker",
  cost = SKILL,
  odds = attack_odds,
  label = function(game)
    return party.the(game, "berserker") .. " goes berserk"
  end,
  ---@param game Game
  when = function(game)
    return game:standing() > 1
  end,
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
  odds = attack_odds,
  hits = 1,
  blows = 0,
  label = function(game)
    return party.the(game, "minstrel") .. " sings: attack, and a miss costs nothing"
  end,
  ---@param game Game
  run = function(game)
    game:say(party.the(game, "minstrel") .. " begins a ballad. The " .. game:foe() .. " forgets what it was doing.")
    if game:clash() then
      game:hit()
    else
      game:miss(0)
    end
  end,
})

local heal = party.healing({ of = "callings.healer", cost = SKILL }, function(game, patient)
  return party.the(game, "healer") .. " heals " .. patient
end)
fight_option("heal", heal)
action("heal", heal)

action("pick", {
  of = "callings.locksmith",
  cost = SKILL,
  opens = "quietly",
  label = function(game)
    return party.the(game, "locksmith") .. " picks the lock, quietly"
  end,
})

---@param change Change
---@param params { percent: integer }
modify("meal", "callings.cook", function(_, change, params)
  change.fullness = change.fullness * (100 + params.percent) / 100
end)

---@param change Change
---@param params { percent: integer }
modify("price", "callings.haggler", function(_, change, params)
  if not change.selling then
    change.price = math.floor(change.price * (100 - params.percent) / 100 + 0.5)
  end
end)

---@param change Change
---@param params { percent: integer }
modify("spoils", "callings.hunter", function(_, change, params)
  change.ingredients = change.ingredients * (100 + params.percent) / 100
end)

---@param change Change
---@param params { percent: integer }
modify("harm", "callings.knight", function(_, change, params)
  if change.cause == "move" then
    change.fullness = math.ceil(change.fullness * (100 - params.percent) / 100)
  end
end)

---@param change Change
---@param params { less: integer }
modify("misfortune_chance", "callings.priest", function(_, change, params)
  change.chance = change.chance - params.less
end)

modify("anger", "callings.scout", require("stealth"))
