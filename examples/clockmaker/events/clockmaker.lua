-- A puzzle, two boss phases, and a monster with a trick of its own.

---@param game Game
puzzle("clock", function(game)
  local now, later = game:roll(12), 12 + game:roll(30)
  local answer = (now + later - 1) % 12 + 1
  local question = sentence("A clock shows {now}. What hour will it show in {count} hours?", {
    now = now,
    count = later,
  })
  local asking = {
    solution = answer,
    keys = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 },
    length = 1,
    way_out = { answer = "pass", label = "I don't know" },
  }
  if tonumber(game:ask(question, asking):match("%d+") or "") == answer then
    game:say("The clock chimes, grudgingly.")
    return true
  end
  game:say(sentence("A cuckoo comes out, says {answer}, and goes back in.", { answer = answer }))
  return false
end)

---@param game Game
---@param params { rounds: integer, mistakes: integer }
boss_phase("chimes", function(game, params)
  game:say(sentence("He hides behind a wall of clocks. Answer {count} to bring it down.", { count = params.rounds }))
  local rounds, mistakes = params.rounds, params.mistakes
  while rounds > 0 do
    local text = sentence("Clocks left: {left}. Mistakes until you lose: {slips}.", { left = rounds, slips = mistakes })
    if game:choose(text, { "Answer", { label = "Flee", flees = true } }) == 2 then
      return "fled"
    elseif game:solve("clock") then
      rounds = rounds - 1
    elseif mistakes == 1 then
      return "lost"
    else
      mistakes = mistakes - 1
    end
  end
  return "won"
end)

---@param game Game
---@param params { rating: integer, swings: integer, hits: integer, spring_bonus: integer }
boss_phase("pendulum", function(game, params)
  game:say("He rides down on a pendulum with an edge on it.")
  local hits = params.hits
  for swings = params.swings, 1, -1 do
    local options = {
      { id = "strike", label = "Strike as it passes", odds = game:odds(0, params.rating) },
      { id = "flee", label = "Flee", flees = true },
    }
    if game:count("spring") > 0 then
      local odds = game:odds(params.spring_bonus, params.rating)
      table.insert(options, 2, { id = "jam", label = "Jam it with a spring, and strike", odds = odds })
    end
    local standing = sentence("Hits needed: {hits}. Swings left: {swings}.", { hits = hits, swings = swings })
    local way = options[game:choose(standing, options)]
    if way.flees then
      return "fled"
    end
    local bonus = way.id == "jam" and game:take("spring") * params.spring_bonus or 0
    if game:clash(bonus, params.rating) then
      hits = hits - 1
      game:say("Cogs fly.")
    else
      game:say("You hit the place where he was.")
    end
    if hits == 0 then
      return "won"
    end
  end
  return "lost"
end)

---@param game Game
---@param event Event
on("fight_end", "sentry_springs", function(game, event)
  if event.name == "Wind-up Sentry" and event.outcome == "won" then
    game:say(sentence("It unwinds with a sigh. You pocket {count} steel springs.", { count = game:give("spring", 2) }))
  end
end)
