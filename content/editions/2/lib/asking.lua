-- Questions that forgive a slip of the fingers.
local asking = {}

---Asks until the answer is well formed. A slip of the fingers costs nothing,
---but after `slips` of them nonsense is taken as a wrong answer.
---@param game Game
---@param question { text: string, solution: string|number, pattern: string, reminder: string, way_out?: string }
---@param slips integer
---@return string? answer nil for nonsense
function asking.formed(game, question, slips)
  for slip = 0, slips do
    local answer = game:ask(question.text, { solution = question.solution }):gsub("[%s,]", "")
    if answer:lower() == question.way_out then
      return question.way_out
    elseif answer:match(question.pattern) then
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
  for _, answer in ipairs(answers) do
    if game:matches(typed, answer) or tonumber(typed) and tonumber(typed) == tonumber(answer) then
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
---@return boolean right
function asking.guess(game, text, answers)
  local right, near = mark(game, game:ask(text, { solution = answers[1] }), answers)
  if near then
    game:say('"Nearly, I think. Say that again, carefully."')
    right = mark(game, game:ask(text, { solution = answers[1] }), answers)
  end
  return right
end

return asking
