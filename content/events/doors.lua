-- The way through a door that needs neither key nor wit.

action("force", {
  of = "doors",
  label = "Force it: the monster moves first",
  opens = "loudly",
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
  end,
})
