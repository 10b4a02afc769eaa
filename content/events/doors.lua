-- The way through a door that needs neither key nor wit.
local doors = require("doors")

action("force", {
  when = doors.can_be_left,
  label = "Force it: the monster moves first",
  opens = "loudly",
  ---@param params { anger: integer }
  cost = function(_, params)
    return { anger = params.anger }
  end,
})
