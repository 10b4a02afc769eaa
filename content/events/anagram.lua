-- A word with its letters shuffled, and a clue.
local asking = require("asking")

-- A longer word has to be typed.
local MOST_KEYS = 40

---@param game Game
---@param word string
---@return string[] its letters
local function scramble(game, word)
  local letters = {}
  for letter in word:gmatch("[^\128-\191][\128-\191]*") do -- one UTF-8 character
    letters[#letters + 1] = letter
  end
  letters = game:shuffle(letters)
  if table.concat(letters) == word then
    table.insert(letters, table.remove(letters, 1))
  end
  return letters
end

---@param game Game
---@param params { words: string[] }
puzzle("anagram", function(game, params)
  local word, clue = game:pick(params.words):match("^([^:]+):?%s*(.*)$")
  game:say('"I dropped a word on the stairs," says the stranger. "Put it back together."')
  local letters = scramble(game, word)
  local question = sentence("{letters} ({clue}.)", { letters = table.concat(letters, " "):upper(), clue = clue })
  if asking.guess(game, question, { word }, #letters <= MOST_KEYS and letters or nil) then
    return true
  end
  game:say(sentence('"No. It was: {word}"', { word = word }))
  return false
end)
