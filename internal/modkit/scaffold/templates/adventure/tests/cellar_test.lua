-- Run with: dungeon test THIS_FOLDER

test("the lever opens the way out", function(_, t)
  for _, line in ipairs({ "d", "d", "d", "pull", "d", "s", "s" }) do
    t:turn(line)
  end
  t:equal(t:ending(), "won")
end)
