-- The course on a phone.
local play = require "play"

---@return table g
local function touched()
  local g = play.tee(1)
  g:input "device touch"
  g:run(1)
  return g
end

test("the hints name the Swing button and no key", function()
  local g = touched()
  equal({ play.shows(g, "press Swing"), play.shows(g, "Space"), play.shows(g, "mouse") }, { true, false, false })
end)

test("a finger sets the aim and the power, a tap plays nothing, and Swing plays the stroke", function()
  local g = touched()
  g:input "mouse 161 333"
  g:input "press mouse_left"
  g:input "release mouse_left"
  g:run(2)
  equal(g:eval "rules.round.strokes", 0)
  near(g:eval "rules.club.power", 0.463, 0.01)
  g:input "press fire"
  g:run(1)
  equal(g:eval "rules.round.strokes", 1)
  near(g:eval "rules.round.ball.angle", -49.6, 2)
end)

test("Swing plays nothing before a finger has aimed", function()
  local g = touched()
  g:input "press fire"
  g:run(60)
  g:input "release fire"
  g:run(1)
  equal(g:eval "rules.round.strokes", 0)
end)
