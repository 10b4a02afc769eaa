-- Run with: dungeon test THIS_FOLDER. Each test gets a new game.

test("the troll takes no more than the party has", function(game, t)
  game:take("gold", game:count("gold") - 4)
  t:misfortune("toll")
  t:equal(game:count("gold"), 0)
  t:said("takes 4 gold")
end)

test("the echo wants its word backwards", function(_, t)
  t:dice(1) -- picks the first word
  t:answers("rebme")
  t:equal(t:puzzle("echo"), true)
end)
