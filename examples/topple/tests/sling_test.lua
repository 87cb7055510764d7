-- The slingshot, under a mouse, keys and a finger.
local orchard = require "orchard"
local send, shows = orchard.send, orchard.shows

---@return table
local function field() return orchard.start { orchard.FAR_ROBOT } end

test("a pull with the mouse may begin anywhere, and shoots the other way", function()
  local g = field()
  send(g, "mouse 500 200", "press mouse_left", "mouse 456 233")
  equal(g:eval "balls.count()", 0)
  send(g, "release mouse_left")
  near(g:eval "balls.all()[1].vx", 360, 1)
  near(g:eval "balls.all()[1].vy", -270, 8)
  equal(g:eval "{ balls.all()[1].state.animal, rules.turn.queue }", { "armadillo", { "hedgehog" } })
end)

test("a pull that is taken back is no shot", function()
  local g = field()
  send(g, "mouse 500 200", "press mouse_left", "mouse 420 240", "mouse 498 200", "release mouse_left")
  equal(g:eval "{ balls.count(), #rules.turn.queue }", { 0, 2 })
end)

test("the directions set the elevation and the power, up to their limits", function()
  local g = field()
  send(g, "press up", "press right")
  g:run(240)
  equal(g:eval "{ rules.sling.elevation, rules.sling.power }", { 72, 1 })
  send(g, "release up", "release right", "press down", "press left")
  g:run(360)
  equal(g:eval "{ rules.sling.elevation, rules.sling.power }", { -20, 0.2 })
end)

test("a shot follows its guide, and no second one leaves while it flies", function()
  local g = field()
  local last = g:eval "{ x = rules.sling.dots[6].x, y = rules.sling.dots[6].y }"
  send(g, "press fire", "release fire", "press fire", "release fire")
  g:run(32)
  equal(g:eval "balls.count()", 1)
  near(g:eval "balls.all()[1].x", last.x, 6)
  near(g:eval "balls.all()[1].y", last.y, 2)
end)

test("a finger holds the pouch behind the sling, and points the way ahead of it", function()
  local g = field()
  send(g, "device touch", "mouse 105 535")
  near(g:eval "rules.sling.elevation", 45, 0.01)
  near(g:eval "rules.sling.power", 0.707, 0.01)
  send(g, "mouse 385 480")
  equal(g:eval "{ rules.sling.elevation, rules.sling.power }", { 0, 0.5 })
end)

test("a tap only aims, and the Fire button keeps that aim", function()
  local g = field()
  send(g, "device touch")
  for _, event in ipairs { "mouse 385 480", "press mouse_left", "release mouse_left" } do g:input(event) end
  g:run(2)
  equal(g:eval "balls.count()", 0)
  send(g, "press fire", "release fire")
  near(g:eval "balls.all()[1].vx", 450, 1)
end)

test("the hints follow the device, and go with the first shot", function()
  local g = field()
  equal({ shows(g, "Pull back with the mouse"), shows(g, "Space") }, { true, true })
  send(g, "device touch")
  equal({ shows(g, "Drag to aim, then press Fire"), shows(g, "mouse"), shows(g, "Space") }, { true, false, false })
  orchard.shoot(g, 30, 1)
  equal(shows(g, "Drag"), false)
end)
