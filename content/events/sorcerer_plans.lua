-- The Sorcerer plays only some of his phases in each dungeon, and says at the start which.

---@param game Game
---@param params { count: integer }
on("start", "features.dealt_phases", function(game, _, params)
  local deck = {}
  for _, phase in ipairs(game:phases()) do
    if game:rule("boss_phases." .. phase .. ".dealt", false) then
      deck[#deck + 1] = phase
    end
  end
  if #deck == 0 or #game:doors() == 0 then
    return
  end
  while #deck > params.count do
    game:skip_phase(table.remove(deck, game:roll(#deck)))
  end

  local phases = game:phases()
  game:say("The Sorcerer has pinned up his programme for the last room.", { phases = phases })
  for _, phase in ipairs(phases) do
    local key = "boss_phases." .. phase
    local item = { phase = game:rule(key .. ".name", phase), advice = game:rule(key .. ".advice", false) }
    game:say(item.advice and sentence("{phase}: {advice}", item) or item.phase)
  end
end, -1)
