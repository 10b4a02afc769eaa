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
      return ("anger %+d"):format(n)
    end,
    apply = function(game, n)
      game:add_anger(n)
    end,
  },
  fullness = {
    worth = 4,
    words = function(n)
      return ("%+d fullness each"):format(n)
    end,
    apply = function(game, n)
      for member = 1, game:party_size() do
        game:feed(member, math.max(n, math.min(0, 1 - select(2, game:member(member)))))
      end
    end,
  },
  hurt = {
    worth = -1,
    words = function(n, who)
      return who .. " loses " .. n .. " fullness"
    end,
    apply = function(game, n, member)
      game:hurt(member, n, "does not get over it", "encounter")
    end,
  },
  treasure = {
    worth = 18,
    words = function(n)
      return n == 1 and "a treasure" or n .. " treasures"
    end,
    apply = function(game, n)
      local treasure = game:treasure()
      if treasure then
        game:say("Into the sack: " .. game:name(treasure) .. (game:give(treasure, n) > 1 and " x" .. n or "") .. ".")
      end
    end,
  },
  relic = {
    worth = 60,
    words = always("a relic"),
    apply = function(game)
      local relic = game:rule("features.relics.enabled") and hoard.draw(game, 1)[1]
      if relic then
        game:give(relic)
        game:say(hoard.describe(game, relic))
      else
        game:say("It turns out to be a purse, with " .. game:give("gold", 40) .. " gold.")
      end
    end,
  },
  skills = {
    worth = 5,
    words = always("skills restored"),
    apply = function(game)
      game:restore_skills()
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
---@return number
local function thing_worth(game, id)
  if id == "gold" or id == "ingredients" then
    return 1
  end
  return game:rule("items." .. id .. ".worth", id == "keys" and 20 or game:rule("weapons." .. id .. ".price", 6))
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
      local does = game:describe("effects." .. n):gsub("%.$", "")
      words[#words + 1], worth = game:rule("effects." .. n .. ".name") .. " (" .. does .. ")", worth + 22
    elseif key == "hurt" and n >= fullness then
      words[#words + 1], worth = who .. " dies", worth - 150
    elseif RESULTS[key] then
      words[#words + 1], worth = RESULTS[key].words(n, who, game), worth + n * RESULTS[key].worth
    else
      words[#words + 1], worth = n .. " " .. game:name(key), worth + n * thing_worth(game, key)
    end
  end
  return table.concat(words, ", "), worth
end

---@param game Game
---@param id string
---@param n integer
local function give(game, id, n)
  local left = n - game:give(id, n)
  local price = game:rule("weapons." .. id .. ".price", game:rule("items." .. id .. ".price", 0))
  if left > 0 and price > 0 then
    local gold = game:give("gold", left * price)
    game:say("You cannot carry another " .. game:name(id) .. ", but it had " .. gold .. " gold under it.")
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
