-- Questions whose answer has to have a certain form.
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

return asking
