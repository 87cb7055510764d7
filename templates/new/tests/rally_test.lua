-- `hotbrick test` runs each file here whose name ends in _test.lua. A test plays the game from outside.
test("fire launches the ball", function()
  local g = start {}
  g:input "press fire"
  g:run(1)
  equal(g:eval "balls.all()[1].held", false)
end)

test("a lost life ends the rally", function()
  local g = start {}
  g:eval "rules.rally.returns = 4"
  g:eval "game.lose_life()"
  equal(g:eval "rules.rally.returns", 0)
end)
