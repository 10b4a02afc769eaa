-- The formula multiplies weapons by armor, so a small party would have no chance at full might.

---@param game Game
---@param params { full_party: integer }
on("start", "features.sporting", function(game, _, params)
  if game:rule("fights.enabled") and game:rule("party.size") < params.full_party then
    game:start_effect("sporting")
  end
end)

---@param game Game
---@param change Change
---@param params { full_party: integer, percent_each: integer }
modify("foe", "features.sporting", function(game, change, params)
  local short = params.full_party - game:rule("party.size")
  if short > 0 and game:rule("fights.enabled") then
    change.might = math.max(1, change.might * (100 - short * params.percent_each) / 100)
  end
end)
