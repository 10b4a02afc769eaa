local function supper(game, t)
  game:feed(1, 20 - select(2, game:member(1)))
  game:give("ingredients", 5)
  t:dice(100, 100) -- nothing breaks, and no misfortune follows
  t:turn("cook pan 5")
  return select(2, game:member(1)) - 20
end

test("the meals get better, until the chef is lost", function(game, t)
  game:set_calling(2, "chef")
  game:give("pan")
  t:equal({ supper(game, t), supper(game, t), supper(game, t) }, { 1, 3, 5 })
  game:lose_member(2)
  t:equal(supper(game, t), 1)
end)
