-- What can come of a choice in tables/encounters.toml: how it is worded, what it is worth to a bot, and doing it.
local hoard = require("hoard")

local outcomes = {}

---@class Result
---@field words fun(n: integer, who: string, game: Game): string
---@field worth number for each one
---@field apply fun(game: Game, n: integer, member: integer)

---@param words string
---@return fun(): string
local function always(words)
  return function()
    return words
  end
end

---@type table<string, Result>
local RESULTS = {
  anger = {
    worth = -2,
    words = function(n)
      return sentence(n < 0 and "anger -{count}" or "anger +{count}", { count = math.abs(n) })
    end,
    apply = function(game, n)
      game:say(sentence(n < 0 and "Anger falls by {count}." or "Anger rises by {count}.", { count = math.abs(n) }))
      game:add_anger(n)
    end,
  },
  fullness = {
    worth = 4,
    words = function(n)
      return sentence(n < 0 and "-{count} fullness each" or "+{count} fullness each", { count = math.abs(n) })
    end,
    apply = function(game, n)
      local text = n < 0 and "Everyone loses {count} fullness." or "Everyone gains {count} fullness."
      game:say(sentence(text, { count = math.abs(n) }))
      for member = 1, game:party_size() do
        game:feed(member, math.max(n, math.min(0, 1 - select(2, game:member(member)))))
      end
    end,
  },
  hurt = {
    worth = -1,
    words = function(n, who)
      return sentence("{name} loses {count} fullness", { name = who, count = n })
    end,
    apply = function(game, n, member)
      game:hurt(member, n, "does not get over it", "encounter")
    end,
  },
  treasure = {
    worth = 18,
    words = function(n)
      return n == 1 and "a treasure" or sentence("{count} treasures", { count = n })
    end,
    apply = function(game, n)
      local treasure = game:treasure()
      if treasure then
        local loot = { thing = game:name(treasure), count = game:give(treasure, n) }
        game:say(sentence("Into the sack: {thing}{unless count=1: x{count}}.", loot))
      end
    end,
  },
  relic = {
    worth = 60,
    words = function(_, _, game)
      return game:rule("features.relics.enabled") and "a relic, which may have a catch" or "a purse of gold"
    end,
    apply = function(game)
      local relic = game:rule("features.relics.enabled") and hoard.draw(game, 1)[1]
      if relic then
        game:give(relic)
        game:say(hoard.describe(game, relic))
      else
        game:say(sentence("It turns out to be a purse, with {count} gold.", { count = game:give("gold", 40) }))
      end
    end,
  },
  skills = {
    worth = 5,
    words = always("skills restored"),
    apply = function(game)
      game:restore_skills()
      game:say("Your skills are restored.")
    end,
  },
  friend = {
    worth = 30,
    words = always("a friend, who trades"),
    apply = function(game)
      game:win_over()
    end,
  },
  trade = {
    worth = 10,
    words = always("a merchant"),
    apply = function(game)
      game:trade()
    end,
  },
  monster = {
    worth = -10,
    words = always("a fight"),
    apply = function(game)
      game:fight()
    end,
  },
}

-- These ask the player or end in a fight, and so come after the rest.
local LAST = { friend = true, trade = true, monster = true }

---@param game Game
---@param id string a thing
---@param n integer
---@return string
local function amount(game, id, n)
  return id == "keys" and n == 1 and "1 key" or sentence("{count} {thing}", { count = n, thing = game:name(id) })
end

---@param game Game
---@param id string a thing
---@return number
local function thing_worth(game, id)
  if id == "gold" or id == "ingredients" then
    return 1
  elseif id == "keys" then
    return 20
  end
  return game:rule("items." .. id .. ".worth", nil) or game:rule("weapons." .. id .. ".price", 6)
end

---@param game Game
---@param id string an effect
---@return string its name, how long it lasts and what it does
local function effect_terms(game, id)
  local key = "effects." .. id
  local name, turns = game:rule(key .. ".name", id), game:rule(key .. ".turns", 0)
  local terms = { effect = name, count = turns, does = game:describe(key) }
  return sentence(terms.count > 0 and "{effect} for {count} turns ({does})" or "{effect} ({does})", terms)
end

---Words a table of results, and says what they are worth.
---@param game Game
---@param results table<string, any>
---@param member integer the companion who is named
---@return string
---@return number
function outcomes.weigh(game, results, member)
  local who, fullness = game:member(member)
  local words, worth = {}, 0
  for key, n in pairs(results) do
    if key == "effect" then
      words[#words + 1], worth = effect_terms(game, n), worth + 22
    elseif key == "hurt" and n >= fullness then
      words[#words + 1], worth = sentence("{name} dies", { name = who }), worth - 150
    elseif RESULTS[key] then
      words[#words + 1], worth = RESULTS[key].words(n, who, game), worth + n * RESULTS[key].worth
    else
      words[#words + 1], worth = amount(game, key, n), worth + n * thing_worth(game, key)
    end
  end
  return #words == 1 and words[1] or sentence("{list}", { list = words }), worth
end

---@param game Game
---@param id string
---@param n integer
local function give(game, id, n)
  local given = game:give(id, n)
  local left = n - given
  if given > 0 then
    game:say(sentence("You gain {things}.", { things = amount(game, id, given) }))
  end
  local price = left > 0 and game:rule("weapons." .. id .. ".price", game:rule("items." .. id .. ".price", 0)) or 0
  if price > 0 then
    local gold = game:give("gold", left * price)
    game:say(sentence(
      "You cannot carry another {thing}, but it had {count} gold under it.",
      { thing = game:name(id), count = gold }
    ))
  end
end

---@param game Game
---@param results table<string, any>
---@param member integer
function outcomes.apply(game, results, member)
  for _, last in ipairs({ false, true }) do
    for key, n in pairs(results) do
      if last == (LAST[key] or false) then
        if key == "effect" then
          game:start_effect(n)
        elseif RESULTS[key] then
          RESULTS[key].apply(game, n, member)
        else
          give(game, key, n)
        end
      end
    end
  end
end

return outcomes
