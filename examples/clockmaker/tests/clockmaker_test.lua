test("the clock goes round at twelve", function(_, t)
  t:dice(11, 3) -- it shows 11, and 15 hours pass
  t:answers("2 o'clock")
  t:equal(t:puzzle("clock"), true)
end)

test("three right answers bring the clocks down", function(_, t)
  t:answers("answer", true, "answer", true, "answer", true)
  t:equal(t:boss_phase("chimes"), "won")
end)

test("a sentry leaves its springs", function(game, t)
  game:give("sword", 5)
  game:give("armor", 5)
  t:answers("attack")
  t:equal(t:fight("Wind-up Sentry", 2), "won")
  t:equal(game:count("spring"), 2)
end)
