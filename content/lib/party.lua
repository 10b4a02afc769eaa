-- What scripts often need to know of the party, or do to it.
local party = {}

---@param game Game
---@return integer index
---@return string name
---@return integer fullness
function party.hungriest(game)
  local found, name, least = 1, game:member(1)
  for member = 2, game:party_size() do
    local other, fullness = game:member(member)
    if fullness <= least then
      found, name, least = member, other, fullness
    end
  end
  return found, name, least
end

---@param game Game
---@param least integer
---@return integer how many have that much fullness, or more
function party.fed(game, least)
  local count = 0
  for member = 1, game:party_size() do
    if select(2, game:member(member)) >= least then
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

---The part of an option that feeds the hungriest member by params.fullness.
---@param spec FightOption
---@param label fun(game: Game, patient: string): string
---@return FightOption
function party.healing(spec, label)
  spec.misfortune = false
  function spec.when(game, params)
    return select(3, party.hungriest(game)) + params.fullness <= game:rule("party.fullness")
  end
  function spec.label(game, params)
    return label(game, (select(2, party.hungriest(game)))) .. ": " .. params.fullness .. " fullness"
  end
  function spec.feeds(_, params)
    return params.fullness
  end
  return spec
end

return party
