-- The formula multiplies weapons by armor, so a small party would have no chance at full might.

---@param game Game
---@param params { full_party: integer }
on("start", "features.sporting", function(game, _, params)
  if game:rule("fights.enabled") and game:rule("party.size") < params.full_party then
    game:start_effect("sporting")
  end
end)
