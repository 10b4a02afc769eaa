-- What scripts often need to know of the party, or do to it.
local party = {}

---@param game Game
---@param least integer
---@return integer how many have that much fullness, or more
function party.fed(game, least)
  local count = 0
  for member = 1, game:party_size() do
    local _, fullness = game:member(member)
    if fullness >= least then
      count = count + 1
    end
  end
  return count
end

---@param game Game
---@param calling string
---@return string the name of the first member of that calling
function party.the(game, calling)
  return (game:member(game:with_calling(calling) or 1))
end

---What an option that heals gives the hungriest member.
---@param params { fullness: integer }
---@return integer
function party.portion(_, params)
  return params.fullness
end

---For mods: the part of an option that feeds the hungriest member by params.fullness.
---@generic Spec: table
---@param spec Spec
---@param label fun(game: Game, patient: string): string
---@return Spec
function party.healing(spec, label)
  spec.misfortune = false
  function spec.when(game, params)
    local _, _, least = game:hungriest()
    return least + params.fullness <= game:rule("party.fullness")
  end
  function spec.label(game, params)
    local deed = label(game, (select(2, game:hungriest())))
    return sentence("{deed}: {count} fullness", { deed = deed, count = params.fullness })
  end
  function spec.feeds(_, params)
    return params.fullness
  end
  return spec
end

return party
