local bare = require "bare"

local function refusal(g, code) return tostring(g:eval("select(2, pcall(function() " .. code .. " end))")) end
local TABLE = "floor = true, paddle = false, "

test("a push is an impulse, and turns a brick if it is off its centre", function()
  local g = bare(TABLE)
  g:eval "b = bricks.add { x = 400, y = 300, w = 60, h = 20, dynamic = true } still = bricks.add { x = 9, y = 9 }"
  g:eval "ball = balls.add { x = 100, y = 100, speed = 0, mass = 4 } ball:push(0, 20) b:push(120, 0) still:push(9, 9)"
  equal(g:eval "{ b.mass, b.vx, b.spin, ball.vy, still.vx, still.resting }", { 12, 10, 0, 5, 0, true })
  g:eval "b:push(0, 400, 430, 300)"
  near(g:eval "b.spin", math.deg(400 * 30 / 4000), 0.001)
end)

test("a ball rolls at two thirds of its sliding speed, and a brake holds it on a gentle slope", function()
  local g = bare(TABLE .. "ball = { radius = 10, gravity = 800, bounciness = 0, friction = 0.5 }")
  g:eval "rolling = balls.add { x = 20, y = 590, vx = 150, vy = 0 }"
  g:eval "bricks.add { x = 400, y = 300, w = 400, h = 10, angle = 5, breakable = false }"
  g:eval "held = balls.add { x = 400, y = 280, speed = 0, brake = 90 }"
  g:run(120)
  near(g:eval "rolling.vx", 100, 0.01)
  near(g:eval "math.rad(rolling.spin) * 10", 100, 0.01)
  local x = g:eval "held.x"
  g:run(240)
  equal(g:eval "{ held.x, held.resting, rolling.resting }", { x, true, false })
  g:eval "bricks.all()[1]:remove()"
  g:run(2)
  equal(g:eval "held.resting", false)
end)

test("drag and a brake slow dynamic bricks and other bricks alike", function()
  for _, dynamic in ipairs { "true", "false" } do
    local g = bare(TABLE)
    g:eval("a = bricks.add { x = 100, y = 100, vx = 300, drag = 1, gravity = 0, dynamic = " .. dynamic .. " }")
    g:eval("b = bricks.add { x = 100, y = 300, vx = 200, brake = 100, gravity = 0, dynamic = " .. dynamic .. " }")
    g:run(120)
    near(g:eval "a.vx", 300 / math.exp(1), 0.01)
    g:run(240)
    near(g:eval "b.x", 300, 1)
    equal(g:eval "{ b.vx, b.resting }", { 0, true })
  end
end)

test("a write to a body's motion or material wakes it, and one to its colour does not", function()
  local g = bare(TABLE)
  g:eval "b = bricks.add { x = 400, y = 590, w = 20, h = 20, dynamic = true }"
  g:eval "ball = balls.add { x = 100, y = 593, speed = 0, gravity = 800, bounciness = 0 }"
  for _, write in ipairs { "x = 200", "vy = -50", "gravity = 900", "mass = 3" } do
    g:run(180)
    g:eval "b.color, ball.color = 'red', 'red'"
    equal(g:eval "{ b.resting, ball.resting }", { true, true })
    g:eval("b." .. write .. " ball." .. write:gsub("200", "50"))
    equal(g:eval "{ b.resting, ball.resting }", { false, false })
  end
end)

test("both kinds hear of an impact, the level hears once, and a brick beyond an open edge is removed", function()
  local g = bare([[paddle = { x = 100 },
    on_brick_impact = function(_, brick, other, speed) log("level", brick.label, other.type, speed // 50) end]], {
    ["scripts/bricks/box.lua"] = [[return Brick { w = 20, h = 20, on_stop = function(self) log("gone", self.label) end,
      on_impact = function(self, other) log(self.label, other.type) end }]],
  })
  g:eval "bricks.add { kind = 'box', label = 'shelf', x = 400, y = 300 }"
  g:eval "bricks.add { kind = 'box', label = 'a', x = 400, y = 250, dynamic = true }"
  g:eval "bricks.add { kind = 'box', label = 'b', x = 100, y = 420, dynamic = true }"
  g:eval "bricks.add { kind = 'box', label = 'c', x = 600, y = 300, dynamic = true }"
  g:run(240)
  equal(g:eval "words()", "a:brick shelf:brick level:a:brick:4.0 b:paddle level:b:paddle:8.0 gone:c")
end)

test("a ball in a heap still hits, bounces off bumpers, passes what is not solid and is lost", function()
  local g = bare [[paddle = false, ball = { gravity = 100, bounciness = 0.5, collides = true },
    on_brick_hit = function(_, brick, ball) log(brick.label, ball.vy < -100 and "up" or "on") end,
    on_ball_lost = function() log "lost" end]]
  g:eval "bricks.add { x = 600, y = 300, w = 9, h = 9, dynamic = true, gravity = 100, mass = 1 }"
  g:eval "balls.add { x = 613, y = 300, speed = 0 }"
  g:eval "bricks.add { x = 618, y = 330, w = 4, h = 4, solid = false, hp = 9, label = 'ghost' }"
  g:eval "bricks.add { x = 618, y = 380, w = 14, h = 4, bounciness = 3, label = 'bumper' }"
  g:run(150)
  equal(g:eval "words()", "ghost:on bumper:up")
  g:run(1500)
  assert(g:eval "words()":find "lost$")
end)

test("a joint breaks above its force, and ends with its brick", function()
  local g = bare(TABLE .. "on_joint_break = function(_, joint) log(joint.type, tostring(joint.alive), joint.x) end")
  g:eval "a = bricks.add { x = 400, y = 200, w = 10, h = 10, dynamic = true }"
  g:eval "b = bricks.add { x = 400, y = 250, w = 10, h = 10, dynamic = true }"
  g:eval "top = joints.add { type = 'rod', a = a, x = 400, y = 100, breaks_at = 2500 }"
  g:eval "low = joints.add { type = 'rope', a = b, b = a }"
  g:run(60)
  near(g:eval "top.force", 1600, 20)
  equal(g:eval "{ top.length, low.a == b, low.b == a, #joints.all(), words() }", { 100, true, true, 2, "" })
  g:eval "b.mass = 3"
  g:run(10)
  equal(g:eval "{ top.alive, #joints.all(), words() }", { false, 1, "rod:false:400.0" })
  equal(g:eval "(function() a:remove() return { low.alive, #joints.all() } end)()", { false, 0 })
end)

test("a spring swings at its frequency", function()
  local g = bare(TABLE)
  g:eval "b = bricks.add { x = 400, y = 300, w = 10, h = 10, dynamic = true, gravity = 0 }"
  g:eval "joints.add { type = 'spring', a = b, x = 300, y = 300, length = 80, frequency = 1, damping = 0 }"
  g:run(60)
  near(g:eval "b.x", 360, 1)
  g:run(60)
  near(g:eval "b.x", 400, 1.5)
end)

test("a trace leaves a ball that it meets as the real ball will", function()
  local g = bare(TABLE .. "ball = { radius = 10, collides = true, brake = 50 }")
  g:eval "cue = balls.add { x = 100, y = 300, vx = 300, vy = 0 } other = balls.add { x = 200, y = 310, speed = 0 }"
  g:eval "path = balls.trace({ x = cue.x, y = cue.y, vx = 300, vy = 0 }, 1)"
  equal(g:eval "game.cast { x = 100, y = 300, angle = 0, radius = 10, balls = true }.object == other", true)
  g:run(120)
  near(g:eval "path[120].x", g:eval "cue.x", 0.01)
  near(g:eval "path[120].y", g:eval "cue.y", 0.01)
  assert(g:eval "cue.y" < 250)
end)

test("a key that goes up is reported once, with its action", function()
  local g = bare "on_release = function(_, key, action, player) log(key, action, player) end"
  g:input "press space"
  g:run(5)
  equal(g:eval "words()", "")
  g:input "release space"
  g:run(5)
  equal(g:eval "words()", "space:fire:1")
end)

test("bad bodies and joints are refused by name", function()
  local g = bare ""
  g:eval "a, b = bricks.add { x = 1, y = 1, dynamic = true }, bricks.add { x = 90, y = 1 }"
  for code, words in pairs {
    ["a.mass = 0"] = "`brick.mass` must be above 0",
    ["a.friction = -1"] = "must be at least 0",
    ["balls.add { drag = 0/0 }"] = "`drag`",
    ["a.resting = true"] = "can only be read",
    ["balls.add().resting = true"] = "can only be read",
    ["a:push(1, 1, 5)"] = "both `at_x` and `at_y`",
    ["joints.add { type = 'hnge', a = a }"] = "did you mean",
    ["joints.add { type = 'hinge', a = balls.add() }"] = "`a` must be a brick",
    ["joints.add { type = 'weld', a = a, b = a }"] = "the same brick",
    ["joints.add { type = 'rope', a = a }"] = "needs either `b` or `x, y`",
    ["joints.add { type = 'rod', a = a, b = b, motor = 9 }"] = "`motor` is for a hinge, and this is a rod",
    ["joints.add { type = 'hinge', a = a, limits = { 9, -9 } }"] = "not from 9 to -9",
    ["joints.add { type = 'hinge', a = a }.length = 5"] = "`length` is for a rod",
  } do
    local said = refusal(g, code)
    assert(said:find(words, 1, true), said)
  end
  assert(refusal(g, "for _ = 1, 20001 do joints.add { type = 'hinge', a = b } end"):find "more joints than the limit")
  assert(refusal(g, "for _ = 1, 20000 do bricks.add { x = 1, y = 1, dynamic = true } end"):find "more dynamic bricks")
  assert(refusal(g, "b.dynamic = true"):find "more dynamic bricks than the limit")
end)
