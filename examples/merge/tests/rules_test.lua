-- Dropping, joining and losing.
local jar = require "jar"

local SIZES = [[(function(t)
  for i, ball in ipairs(balls.all()) do t[i] = ball.state.size end
  table.sort(t)
  return t
end)({})]]

test("a fruit drops where it was held, and the next waits until it has passed the line", function()
  local g = start()
  g:input "mouse 300 200"
  g:run(5)
  local held, following = g:eval "level.held", g:eval "level.next"
  jar.tap(g, "fire")
  jar.tap(g, "fire")
  equal({ g:eval(SIZES), g:eval "level.held", g:eval "balls.all()[1].x" }, { { held }, following, 300 })
  g:run(60)
  jar.tap(g, "fire")
  equal(g:eval "balls.count()", 2)
end)

test("the arrows move the held fruit as far as the glass", function()
  local g = start()
  g:input "press right"
  g:run(120)
  equal(g:eval "paddle.x + paddle.w / 2", 580)
end)

test("two of a size join into the next size, and two others do not", function()
  for other, result in pairs { [3] = { { 4 }, 60, 27 }, [2] = { { 2, 3 }, 0, 21 } } do
    local g = start()
    jar.put(g, 3, 400, 549)
    jar.put(g, other, 405, 450)
    jar.settle(g, 8)
    equal({ g:eval(SIZES), g:eval "game.score", g:eval "balls.all()[1].radius" }, result)
  end
end)

test("of three that touch at once, only two join", function()
  local g = start()
  jar.put(g, 3, 378, 549)
  jar.put(g, 3, 422, 549)
  jar.put(g, 3, 400, 450)
  jar.settle(g, 8)
  equal(g:eval(SIZES), { 3, 4 })
end)

test("a new fruit joins again with one that lies on it", function()
  local g = start()
  jar.put(g, 3, 400, 549)
  jar.put(g, 3, 400, 500)
  jar.put(g, 4, 400, 450)
  jar.settle(g, 8)
  equal({ g:eval(SIZES), g:eval "game.score" }, { { 5 }, 60 + 100 })
end)

test("two watermelons burst", function()
  local g = start()
  jar.put(g, 9, 400, 490)
  jar.put(g, 9, 400, 300)
  g:run(60)
  equal(g:eval "{ balls.count(), game.score }", { 0, 450 })
end)

test("a heap that rests above the line loses the game", function()
  local g = start()
  for i, size in ipairs { 9, 8, 7, 9 } do jar.put(g, size, 400, ({ 490, 345, 227, 94 })[i]) end
  g:run(600)
  equal(g:eval "game.status", "lost")
end)

test("a finger is told to drag and tap, and a tap drops a fruit at its place", function()
  local g = start()
  g:input "device touch"
  g:input "window upright"
  g:run(5)
  assert(g:texts():find "Drag to aim\nTap to drop" and not g:texts():find "Space", g:texts())
  equal(g:eval "{ camera.x, camera.w }", { 400, 420 })
  g:input "mouse 540 400"
  g:run(2)
  jar.tap(g, "mouse_left")
  equal(g:eval "balls.all()[1].x", 540)
end)

test("a fruit that grows into its like on the floor joins again", function()
  local g = start()
  jar.put(g, 4, 247, 543)
  jar.put(g, 3, 297, 549)
  jar.put(g, 3, 297, 506)
  jar.settle(g, 8)
  equal({ g:eval(SIZES), g:eval "game.score" }, { { 5 }, 60 + 100 })
end)
