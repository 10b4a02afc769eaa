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
modify("foe", "effects.sporting", function(game, change)
  local short = game:rule("features.sporting.full_party") - game:rule("party.size")
  change.might = math.max(1, change.might * (100 - short * game:rule("features.sporting.percent_each")) / 100)
end)
