-- Questions that forgive a slip of the fingers.
local asking = {}

local PASS = { answer = sentence("pass"), label = "I don't know" }
asking.PASS = PASS

---@class FormedQuestion
---@field text string
---@field asking Asking
---@field reminder string what to say after a slip
---@field pattern? string
---@field fits? fun(answer: string): any
---@field way_out? string

---Asks until the answer is well formed. A slip of the fingers costs nothing,
---but after `slips` of them nonsense is taken as a wrong answer.
---@param game Game
---@param question FormedQuestion
---@param slips integer
---@return string? answer nil for nonsense
function asking.formed(game, question, slips)
  for slip = 0, slips do
    local answer = game:ask(question.text, question.asking):gsub("[%s,]", "")
    if answer:lower() == question.way_out then
      return question.way_out
    elseif question.pattern and answer:match(question.pattern) or question.fits and question.fits(answer) then
      return answer
    end
    if slip < slips then
      game:say(question.reminder)
    end
  end
  return nil
end

---@param game Game
---@param typed string
---@param answers string[]
---@return boolean right
---@return boolean near
local function mark(game, typed, answers)
  local near = false
  local bare = typed:match("^[Ii]t is (.+)") or typed:match("^[Ii]t's (.+)") or typed:match("^[Ii]s it (.-)%??$")
  for _, answer in ipairs(answers) do
    if bare and game:matches(bare, answer) then
      return true, false
    elseif game:matches(typed, answer) or tonumber(typed) and tonumber(typed) == tonumber(answer) then
      return true, false
    end
    near = near or game:nearly(typed, answer)
  end
  return false, near
end

---Asks for one guess. One that is nearly right earns a second.
---@param game Game
---@param text string
---@param answers string[]
---@param keys? string[] the letters that the answer is made of, if the player is given them
---@return boolean right
function asking.guess(game, text, answers, keys)
  local opts = { solution = answers[1], deducible = true, keys = keys, once = keys and true, way_out = PASS }
  local typed = game:ask(text, opts)
  local right, near = mark(game, typed, answers)
  if near and typed ~= PASS.answer then
    game:say('"Nearly, I think. Say that again, carefully."')
    right = mark(game, game:ask(text, opts), answers)
  end
  return right
end

return asking
