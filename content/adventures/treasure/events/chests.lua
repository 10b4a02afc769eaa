-- One chest a turn. game.data.chest is the kind of the one in front of the player.

---The tools held: the items that some kind of chest opens to.
---@param game Game
---@return string[]
local function tools(game)
  local wanted, held = {}, {}
  for _, kind in ipairs(game:entries("chests")) do
    wanted[game:rule("chests." .. kind .. ".tool")] = true
  end
  for _, id in ipairs(game:held("items")) do
    if wanted[id] then
      table.insert(held, id)
    end
  end
  return held
end

secret("trapped", {
  ---@param game Game
  ---@param kind string
  draw = function(game, kind)
    return game:chance(game:rule("chests." .. kind .. ".trap_chance"))
  end,
  ---Whether the chest shows an omen, which is likelier if it is trapped.
  ---@param game Game
  ---@param trapped boolean
  clue = function(game, trapped)
    return game:chance(game:rule(trapped and "hunt.omen_chance" or "hunt.false_omen_chance"))
  end,
})

---@param game Game
local function bring_chest(game)
  local kind = game:pick(game:entries("chests"))
  game:hide("trapped", kind)
  local looks = game:pick(game:rule("chests." .. kind .. ".looks"))
  if game:clue("trapped") then
    looks = sentence("{looks} {omen}", { looks = looks, omen = game:pick(game:rule("hunt.omens")) })
  end
  game.data.chest = kind
  game:set_status("Points", tostring(game:count("points")))
  local chest = { number = game:stat("turns") + 1, total = game:rule("hunt.chests"), looks = looks }
  game:set_status("Chest", sentence("{number} of {total}. {looks}", chest))
end

---@param game Game
---@param points integer
---@return string change
local function lose_points(game, points)
  return sentence("You lose {count} point{unless count=1:s}.", { count = game:take("points", points) })
end

---@param game Game
---@param tool string
---@return string change
local function lose_tool(game, tool)
  game:take(tool)
  return sentence("You lose one {item}.", { item = game:name(tool) })
end

---@param game Game
---@param trapped boolean
---@return string
local function contents(game, trapped)
  return trapped and "a trap" or game:pick(game:rule("chests." .. game.data.chest .. ".loot"))
end

action("use", {
  label = "Use a tool",
  aliases = { "open" },
  args = {
    {
      prompt = "Which tool?",
      deducible = true,
      ---@param game Game
      choices = function(game)
        local right = game:rule("chests." .. game.data.chest .. ".tool")
        return tools(game), game:count(right) > 0 and right or nil
      end,
    },
  },
  ---@param game Game
  ---@param tool string
  run = function(game, _, tool)
    local chest, trapped = game:rule("chests." .. game.data.chest), game:reveal("trapped")
    local told = { item = game:name(tool), needed = game:name(chest.tool) }
    if tool ~= chest.tool then
      told.loss = game:chance(game:rule("hunt.break_chance")) and lose_tool(game, tool)
        or lose_points(game, game:rule("hunt.wrong_points"))
      told.contents = contents(game, trapped)
      game:say(sentence("You use the {item}, but it needed the {needed}. It held {contents}. {loss}", told))
    elseif trapped then
      told.loss = game:chance(game:rule("hunt.trap_tool_chance")) and lose_tool(game, tool)
        or lose_points(game, chest.trap_points)
      game:say(sentence("You use the {item}, and it opens. Inside is a trap! {loss}", told))
    else
      told.count = game:give("points", chest.points + 1 - game:roll(math.floor(chest.points / 2) + 1))
      told.contents = contents(game, false)
      game:say(sentence("You use the {item}, and it opens. Inside is {contents}! You gain {count} points.", told))
    end
  end,
})

action("pass", {
  label = "Pass it by",
  flees = true,
  ---@param game Game
  run = function(game)
    local told = { loss = lose_points(game, game:rule("hunt.pass_points")) }
    told.contents = contents(game, game:reveal("trapped"))
    game:say(sentence("You pass it by. The porters open it, for a fee, and find {contents}. {loss}", told))
  end,
})

on("start", "first_chest", bring_chest)

---@param game Game
on("turn", "next_chest", function(game)
  game:set_record("Points", tostring(game:count("points")))
  if #tools(game) == 0 then
    game:lose("no_tools", "That was your last tool. The Guild has no use for a chest-looker.")
  elseif game:count("points") < game:rule("hunt.least_points") then
    game:lose("dismissed", "You have cost the Guild more than you found. You are dismissed.")
  elseif game:stat("turns") >= game:rule("hunt.chests") then
    game:win("outlasted", "The vault is empty, and you have most of your fingers. The Guild is delighted.")
  else
    bring_chest(game)
  end
end)
