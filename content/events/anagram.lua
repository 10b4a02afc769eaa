-- A word with its letters shuffled, and a clue.
local asking = require("asking")

---@param game Game
---@param word string
---@return string
local function scramble(game, word)
  local letters = {}
  for letter in word:gmatch("[^\128-\191][\128-\191]*") do -- one UTF-8 character
    letters[#letters + 1] = letter
  end
  letters = game:shuffle(letters)
  if table.concat(letters) == word then
    table.insert(letters, table.remove(letters, 1))
  end
  return table.concat(letters, " "):upper()
end

---@param game Game
---@param params { words: string[] }
puzzle("anagram", function(game, params)
  local word, clue = game:pick(params.words):match("^([^:]+):?%s*(.*)$")
  game:say('"I dropped a word on the stairs," says the stranger. "Put it back together."')
  if asking.guess(game, scramble(game, word) .. " (" .. clue .. ".)", { word }) then
    return true
  end
  game:say('"No. It was: ' .. word .. '"')
  return false
end)
