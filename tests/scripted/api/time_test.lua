local bare = require "bare"

local function fails(g, code, words)
  local ok, message = pcall(g.eval, g, code)
  assert(not ok and message:find(words, 1, true), message)
end

test("a tween follows its ease and ends exactly, on an object, the camera and a table", function()
  local g = bare "width = 2000, view = { 800, 600 }, bricks = { { x = 100, y = 100, color = 'black' } }"
  g:eval [[b, t = bricks.all()[1], { n = 0, color = "#000000" }
    timer = tween(b, 1, { x = 500.1, color = "white" }, "in_quad")
    tween(t, 1, { n = 10, color = "red" }) tween(camera, 1, { x = 1200 })]]
  g:run(60)
  equal(g:eval "{ b.x, b.color, t.n, t.color, camera.x }", { 200.025, "#404040", 5, "#800000", 1100 })
  g:run(60)
  equal(g:eval "{ b.x == 500.1, b.color, math.type(t.n), t.color, timer.alive }",
    { true, "white", "integer", "red", false })
end)

test("a later tween takes one field over, and a hold stops both", function()
  local g = bare ""
  g:eval "t = { a = 0, b = 0 } tween(t, 1, { a = 120, b = 120 })"
  g:run(30)
  g:eval "tween(t, 1, { a = -90 }) game.hold(1)"
  g:run(150)
  equal(g:eval "t", { a = 0, b = 60 })
end)

test("a tween and a timer end with their object", function()
  local g = bare "map = 'r'"
  g:eval "b = bricks.all()[1] moving, waiting = tween(b, 1, { y = 400 }), after(0.5, error, b)"
  g:run(10)
  g:eval "b:remove()"
  equal(g:eval "{ moving.alive, waiting.alive }", { false, false })
  g:run(200)
end)

test("a tweened brick sweeps a ball along at any speed", function()
  local g = bare "bricks = { { x = 50, y = 300, w = 10, h = 80, breakable = false } }"
  g:eval "ball = balls.add { x = 300, y = 300, speed = 1 } tween(bricks.all()[1], 2 / 120, { x = 650 })"
  g:run(2)
  assert(g:eval "ball.x" > 655)
end)

test("a tween names what it cannot move", function()
  local g = bare "map = 'r'"
  fails(g, "tween(paddle, 1, { colour = 'red' })", "did you mean `color`")
  fails(g, "tween({}, 1, { n = 1 })", "`n` must be a number or a colour to start from, not nil")
  fails(g, "tween(bricks.all()[1], 1, { w = -1 })", "above 0")
  fails(g, "tween(paddle, 1, { x = 1 }, 'out_quat')", "did you mean `out_quad`")
end)

test("a sequence waits for seconds, timers and conditions, and goes on by name", function()
  local g = bare [[state = { n = 0 }, sequences = {
    start = { 0.5, function(self) log(game.tick) return tween(self, 0.25, { n = 1 }) end,
      function(self) log(game.tick, self.n) end, { wait_for = function() return game.score > 0 end }, "last" },
    last = { function(self) log(game.tick, sequence.name(self)) end },
  }]]
  g:run(200)
  g:eval "game.score = 1"
  g:run(1)
  equal(g:eval "{ words(), sequence.name(level) }", { "60 90:1 201:last" })
end)

test("each object and power-up runs its own sequence, which ends with it", function()
  local loop = "sequences = { start = { 1, function(self) log(self.col or 'p') end, 'start' }, other = { 9 } }"
  local g = bare("key = { k = 'k' }, map = 'kkk'", {
    ["scripts/bricks/k.lua"] = "return Brick { " .. loop .. " }",
    ["scripts/powerups/p.lua"] = "return Powerup { duration = 1.5, " .. loop .. " }",
  })
  g:eval "powerups.grant 'p'"
  g:run(120)
  g:eval "all = bricks.all() all[1]:remove() sequence.start(all[2], 'other')"
  g:run(120)
  g:eval "sequence.stop(all[3])"
  g:run(240)
  equal(g:eval "words()", "1 2 3 p 3")
  fails(g, "sequence.start(all[3], 'othre')", "did you mean `other`")
end)

test("a sequence that loops without waiting is an error that names it", function()
  for _, steps in ipairs { "'spin'", "function(self) sequence.start(self, 'spin') end" } do
    local g = bare("sequences = { start = { 'spin' }, spin = { " .. steps .. " } }")
    local ok, message = pcall(g.run, g, 1)
    assert(not ok and message:find "`spin` loops without waiting", message)
  end
end)

test("an optional argument of another type is an error", function()
  local g = bare ""
  for call, name in pairs {
    ["after(0, print, 'text')"] = "owner",
    ["after(0, print, {})"] = "owner",
    ["powerups.grant('wide', 5)"] = "paddle",
    ["input.down('left', 'text')"] = "player",
  } do
    local ok, message = pcall(g.eval, g, call)
    assert(not ok and message:find(name), message)
  end
end)
