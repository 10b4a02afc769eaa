-- Three faces say which handle opens the door, and exactly one of them is lying.
local doors = require("doors")

local HANDLES = { sentence("iron"), sentence("bone"), sentence("glass"), sentence("rope") }
local FACES = { "Left", "Middle", "Right" }
local FORMS = { "It is {a}.", "It is {a} or {b}.", "It is not {a}." }
local IS, EITHER, NOT = 1, 2, 3

---@alias Claim integer[] one of the FORMS, and the two different handles that it may name

---@param game Game
---@return Claim
local function draw_claim(game)
  local a = game:roll(#HANDLES)
  return { game:roll(#FORMS), a, (a + game:roll(#HANDLES - 1) - 1) % #HANDLES + 1 }
end

---@param claim Claim
---@param handle integer
---@return boolean whether the claim is true, if that handle opens the door
local function holds(claim, handle)
  local form, a, b = claim[1], claim[2], claim[3]
  return form == IS and handle == a or form == EITHER and (handle == a or handle == b) or form == NOT and handle ~= a
end

---@param claims Claim[]
---@return integer[] the handles that would make exactly one claim a lie
local function fitting(claims)
  local fits = {}
  for handle = 1, #HANDLES do
    local lies = 0
    for face = 1, #claims do
      lies = lies + (holds(claims[face], handle) and 0 or 1)
    end
    if lies == 1 then
      fits[#fits + 1] = handle
    end
  end
  return fits
end

---@param game Game
---@param params { unclear_chance: number, anger: integer }
puzzle("brass_faces", function(game, params)
  local wanted = game:chance(params.unclear_chance) and 2 or 1
  local claims, fits
  repeat
    claims = { draw_claim(game), draw_claim(game), draw_claim(game) }
    fits = fitting(claims)
  until #fits == wanted

  local rows, said, options = { { "Face", "Says" } }, {}, {}
  for i, claim in ipairs(claims) do
    said[i] = {}
    for handle = 1, #HANDLES do
      said[i][#said[i] + 1] = holds(claim, handle) and HANDLES[handle] or nil
    end
    rows[i + 1] = { FACES[i], sentence(FORMS[claim[1]], { a = HANDLES[claim[2]], b = HANDLES[claim[3]] }) }
  end
  for i, handle in ipairs(HANDLES) do
    options[i] = { label = handle, worth = doors.COMPANION / 2 }
  end
  game:say("The door has four handles, and three brass faces that know which one opens it. Exactly one face is lying.")
  game:say("They do not always say enough to be sure. A wrong handle takes a companion.")
  local asking = { solution = fits[1], deducible = true, unsure = wanted > 1, rows = rows, data = { claims = said } }
  local pulled = game:choose("Which handle?", doors.with_way_out(game, options, params.anger), asking)
  if pulled > #HANDLES then
    return "fled"
  end
  -- The true handle is drawn only now, so that there is no secret to keep.
  local right = game:pick(fits)
  game:say(pulled == right and "One of the faces blushes." or sentence(
    '"It was {handle}," say all three.',
    { handle = HANDLES[right] }
  ))
  return pulled == right
end)
