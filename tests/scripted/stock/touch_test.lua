local arena = require "arena"

test("a finger is told to tap, in letters that a phone shows at 14 px", function()
  local g = arena.new()
  g:run(10)
  assert(g:texts():find "Space.* to launch")
  g:eval "legible = require 'stock.legible'"
  equal(g:eval "legible(15)", 15)
  g:input "device touch"
  g:run(1)
  assert(arena.shows(g, "Tap to launch"))
  equal(g:eval "{ legible(15), legible(40) }", { 29, 40 })
end)
