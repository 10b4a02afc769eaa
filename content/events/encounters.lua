-- The encounters of tables/encounters.toml.
local outcomes = require("outcomes")

---@type Option
local WALK_ON = { id = "leave", label = "Walk on", flees = true }

---Plays an encounter that is only data. Each choice shows all that can come of it.
---@param game Game
---@param params Params
encounter("choice", function(game, params)
  local member = game:pick_companion() or 1
  local names = { who = (game:member(member)) }
  local function named(text)
    return text:find("{who}", 1, true) and sentence(text, names) or text
  end

  local choices, options = {}, {}
  for id, choice in pairs(params) do
    if type(choice) == "table" and choice.label then
      local gives, worth = outcomes.weigh(game, choice.gives, member)
      local form, terms = "{choice}: {gives}", { choice = named(choice.label), gives = gives }
      if choice.risks then
        local risks, loss = outcomes.weigh(game, choice.risks, member)
        form, terms.risks = "{choice}: if it works, {gives}; if not, {risks}", risks
        worth = (worth * choice.chance + loss * (100 - choice.chance)) / 100
      end
      choices[#choices + 1] = choice
      local label = sentence(form, terms)
      local sure = choice.chance == nil and choice.gives or nil
      options[#choices] =
        { id = id, label = label, odds = choice.chance, cost = choice.cost, gives = sure, worth = worth }
    end
  end
  if not params.forced then
    options[#options + 1] = WALK_ON
  end

  game:say(named(params.text))
  local chosen = choices[game:choose("What do you do?", options)]
  if chosen and (chosen.chance == nil or game:chance(chosen.chance)) then
    game:say(named(chosen.said))
    outcomes.apply(game, chosen.gives, member)
  elseif chosen then
    game:say(named(chosen.failed))
    outcomes.apply(game, chosen.risks or {}, member)
  end
end)

---@param game Game
encounter("old_master", function(game)
  local pupil, free = game:pick_companion() or 1, {}
  local name, trade = game:member(pupil), game:calling(pupil)
  for _, calling in ipairs(game:entries("callings")) do
    if not game:with_calling(calling) then
      free[#free + 1] = calling
    end
  end
  local calling = trade and game:pick(free)
  if not calling then
    local debt = game:give("gold", 15)
    game:say(sentence(
      "A skull recognises {name}, and hands over {count} gold that it has owed for years.",
      { name = name, count = debt }
    ))
    return
  end
  local function described(id)
    return { calling = game:rule("callings." .. id .. ".name", id), does = game:describe("callings." .. id) }
  end
  game:say(sentence(
    'A skull clears what was its throat. "{name}! You are wasted in that line of work."',
    { name = name }
  ))
  local options = {
    { id = "learn", label = sentence("Retrain as {calling}. {does}", described(calling)) },
    { id = "stay", label = sentence("Stay {calling}. {does}", described(trade)) },
  }
  if game:choose(sentence("What does {name} say?", { name = name }), options) == 1 then
    game:set_calling(pupil, calling)
    game:say("It takes ten minutes. Most apprenticeships are padding.")
  else
    game:say('"Suit yourself. I had a steady trade too."')
  end
end)

---@param game Game
---@param params { chance: number, stakes: integer[] }
encounter("gambler", function(game, params)
  game:say("An imp is flipping a coin with a head on one side and a bigger head on the other. He is bad at cheating.")
  local options = {}
  for i, stake in ipairs(params.stakes) do
    local label = sentence("Bet, to win {count} gold", { count = 2 * stake })
    local worth = 2 * stake * params.chance / 100
    options[i] = { id = "bet" .. stake, label = label, odds = params.chance, cost = { gold = stake }, worth = worth }
  end
  options[#options + 1] = { id = "tip", label = "Show him how it is done: 5 gold", worth = 5 }
  local stake = params.stakes[game:choose("Heads?", options)]
  if stake == nil then
    game:say(sentence("He pays {count} gold for the lesson, and takes notes.", { count = game:give("gold", 5) }))
  elseif game:chance(params.chance) then
    game:say(sentence("Heads. He pays {count} gold, and examines the coin.", { count = game:give("gold", 2 * stake) }))
  else
    game:say("It lands on its edge. He says that this counts.")
  end
end)

---@param game Game
---@param params { gold: integer }
encounter("hedge_witch", function(game, params)
  game:say('A witch is smoking a pipe, and a ham. "I do curses," she says. "Off, I mean."')
  local curses, options = {}, {}
  for _, effect in ipairs(game:effects()) do
    if game:rule("effects." .. effect .. ".curse", false) then
      curses[#curses + 1] = effect
      local label = sentence("Lift the {curse}", { curse = game:rule("effects." .. effect .. ".name", effect) })
      options[#curses] = { id = effect, label = label, cost = { gold = params.gold }, worth = 35 }
    end
  end
  options[#options + 1] = { id = "ham", label = "Admire the ham: 10 kg of it", worth = 10 }
  local curse = curses[game:choose("What will it be?", options)]
  if curse then
    game:say("She peels it off you, and puts it in a jar for later.")
    game:end_effect(curse)
  else
    game:say(sentence(
      "Nobody has ever noticed the ham. She cuts you {count} kg.",
      { count = game:give("ingredients", 10) }
    ))
  end
end)
