-- What all the rooms share: their data, the status, harm and being done.
local temple = {}

---A key of the room that the player is in.
---@param game Game
---@param key string
---@return any
function temple.here(game, key)
  return game:rule("places." .. game:place() .. "." .. key)
end

-- The rules name the skills by these words. Saying them here puts them in the list of texts to translate.
temple.SKILLS = { sentence("climbing"), sentence("swimming"), sentence("fighting"), sentence("lore") }

---@param game Game
---@param id string
---@return string
function temple.describe(game, id)
  local helps = game:rule("items." .. id .. ".helps")
  local skills = #helps > 2 and sentence("everything") or helps
  local bonus = game:rule("items." .. id .. ".bonus") * math.max(1, game:count(id))
  return sentence("{item} (+{bonus}% {skills})", { item = game:name(id), bonus = bonus, skills = skills })
end

---@param game Game
---@return string[] ids
function temple.enhancements(game)
  local ids = {}
  for _, id in ipairs(game:held("items")) do
    if game:rule("items." .. id .. ".bonus", nil) then
      table.insert(ids, id)
    end
  end
  return ids
end

---@param game Game
---@param name fun(game: Game, id: string): string
---@return string
function temple.list(game, name)
  local names = temple.enhancements(game)
  for i, id in ipairs(names) do
    names[i] = name(game, id)
  end
  return sentence("{if names:{names}}{unless names:none}", { names = names })
end

---@param game Game
function temple.show(game)
  local ways = {}
  for _, way in ipairs(temple.here(game, "exits")) do
    if game:passable(game:here(), way) then
      table.insert(ways, way)
    end
  end
  local text = game:space() == "done" and "You are done here." or temple.here(game, "text")
  game:set_status("Room", sentence("{room}. {text}", { room = temple.here(game, "title"), text = text }))
  game:set_status("Ways", game:space() == "challenge" and "through, or back" or sentence("{ways}", { ways = ways }))
  game:set_status("Health", game:count("health") .. "/" .. game:rule("items.health.most"))
  game:set_status("Enhancements", temple.list(game, temple.describe))
  game:set_status("Jewels", game:count("jewels") > 0 and tostring(game:count("jewels")) or nil)
  local progress = game:space() == "challenge"
    and sentence("{skill}, {done} of {count} successes. A failure costs {harm} health.", {
      skill = temple.here(game, "skill"),
      done = game.data.progress or 0,
      count = temple.here(game, "steps"),
      harm = temple.here(game, "harm"),
    })
  game:set_status("Challenge", progress or nil)
end

---@param game Game
---@param health integer
function temple.hurt(game, health)
  game:say(sentence("You lose {count} health.", { count = game:take("health", health) }))
  if game:count("health") == 0 then
    game:lose("died", "The next expedition will find your notes very helpful, up to a point.")
  end
end

---@param game Game
---@param id string
function temple.gain(game, id)
  game:give(id)
  game:say(sentence("You gain an enhancement: {enhancement}.", { enhancement = temple.describe(game, id) }))
end

---@param game Game
function temple.finish(game)
  game:set_space(game:here(), "done")
  temple.show(game)
end

return temple
