test("steps are loud until it wears off", function(game, t)
  t:misfortune("hiccups")
  t:equal(game:effect("hiccups"), 10)
  t:dice(100) -- so that no Scout muffles the step
  t:turn("east")
  t:equal(game:stat("anger"), 2)
  for _ = 1, 5 do
    t:turn("west")
    t:turn("east")
  end
  t:equal(game:effect("hiccups"), nil)
end)
