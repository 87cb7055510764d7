-- `hotbrick test` runs each file here whose name ends in _test.lua. A test plays the game from outside.
test("a game begins without a score, and its first second is no loss", function()
  local g = start {}
  equal(g:eval "game.score", 0)
  g:run(120)
  equal(g:eval "game.status", "playing")
end)
