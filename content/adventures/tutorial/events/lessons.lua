-- The lessons. Each is told when it becomes the first that the player has not done, and stays in the status until then.

---@class Lesson
---@field text string what it teaches
---@field task string what to do
---@field done fun(game: Game): boolean

---@param rooms integer
---@return fun(game: Game): boolean
local function cleared(rooms)
  return function(game)
    return game:stat("rooms_cleared") >= rooms
  end
end

---@type Lesson[]
local LESSONS = {
  {
    text = "Lesson 1: a fight. Each room on the map has a monster, which is listed with your chance of beating it. "
      .. "The Rat looks best. Go to the Rat, and then open its door.",
    task = "go to the Rat, then open the door",
    done = cleared(1),
  },
  {
    text = "Lesson 3: a meal. Food gives fullness back to everyone. Cook the amount that would waste nothing.",
    task = "cook",
    done = function(game)
      return game.data.ate or cleared(2)(game)
    end,
  },
  {
    text = "Lesson 4: a purchase. Sticks will not beat the Skeleton, which has a weakness. "
      .. "Trade, and see what each weapon would do to your chance before you pay.",
    task = "trade, and buy what suits the Skeleton",
    done = function(game)
      return game:wields("blunt") > 0 or cleared(2)(game)
    end,
  },
  {
    text = "That is the whole game: read the doors, and arm for them. Nobody can beat the Ogre, and nobody has to: "
      .. "the Apprentice takes the room that you leave for last. Go to the Skeleton, and open its door.",
    task = "go to the Skeleton, then open the door",
    done = cleared(2),
  },
  {
    text = "Lesson 5: anger. Each step on the floor has made the Apprentice angrier, and so stronger. "
      .. "If his anger fills its bar, you lose. Go to the Apprentice, and watch your chance on the way.",
    task = "go to the Apprentice, then open the door",
    done = cleared(3),
  },
}

---@param game Game
local function teach(game)
  for number, lesson in ipairs(LESSONS) do
    if not lesson.done(game) then
      if number > (game.data.lesson or 0) then
        game.data.lesson = number
        game:say(lesson.text)
      end
      game:set_status("Try", lesson.task)
      return
    end
  end
  game:set_status("Try")
end

on("start", "features.lessons", teach)
on("turn", "features.lessons", teach)

---@param game Game
on("fight_start", "features.lessons", function(game)
  if not game.data.fought then
    game.data.fought = true
    game:say("Each round, it shows what it means to do. If your attack hits, that does not happen. Attack!")
  end
end)

---@param game Game
---@param params { bite: integer }
on("room_cleared", "features.lessons", function(game, _, params)
  if game:stat("rooms_cleared") == 1 then
    for member = 1, game:party_size() do
      game:feed(member, -math.min(params.bite, select(2, game:member(member)) - 1))
    end
    game:say("Its relatives see you out, and everyone loses fullness.")
    game:say("Lesson 2: fullness is health. Wounds and walking take it, and anyone who has none left dies.")
  end
end)

---@param game Game
on("meal", "features.lessons", function(game)
  game.data.ate = true
end)

action("trade", {
  label = "Trade",
  ---@param game Game
  when = function(game)
    return cleared(1)(game) and not cleared(3)(game)
  end,
  ---@param game Game
  run = function(game)
    game:trade()
  end,
})

---@param game Game
boss_phase("homework", function(game)
  return game:battle()
end)
