local arena = require "arena"

local function grant(g, name) g:eval(("powerups.grant %q"):format(name)) end

local function reads(code)
  return function(g) return g:eval(code) end
end

local function ball_speed(g)
  arena.throw(g, 100, 400, -90)
  return g:eval "ball.speed"
end

-- Adds bricks, strikes the one at 400, 200, and returns the value of `code`.
local function after_strike(setup, code)
  return function(g)
    g:eval("brick = bricks.add { x = 400, y = 200, hp = 5 }; " .. setup)
    arena.strike(g)
    local result = g:eval(code)
    g:eval "for _, b in ipairs(bricks.near(400, 200, 100)) do b:remove() end"
    return result
  end
end

local function steering(g)
  g:eval "paddle.x = 400"
  g:input "press right"
  g:run(10)
  g:input "release right"
  g:run(1)
  return g:eval "paddle.x"
end

local function is_caught(g)
  arena.bounce_off_paddle(g)
  return g:eval "ball.held"
end

local function survives_floor(g)
  arena.throw(g, 20, 585, 90)
  g:run(4)
  return g:eval "ball.vy < 0"
end

local function shots_fired(g)
  g:input "press fire"
  g:run(1)
  g:input "release fire"
  g:run(1)
  return g:eval "sprites.count 'shot'"
end

local function falling_angle(g)
  g:eval "paddle.x = 400"
  arena.throw(g, 100, 320, 90)
  g:run(12)
  return g:eval "ball.angle"
end

local TIMED = {
  { "wide", 15, reads "paddle.w", on = 165, off = 110 },
  { "narrow", 9, reads "paddle.w", on = 77, off = 110 },
  { "slow", 10, ball_speed, on = 280, off = 400 },
  { "fast", 8, ball_speed, on = 520, off = 400 },
  { "small", 10, reads "balls.all()[1].radius", on = 3.85, off = 7 },
  { "big", 12, after_strike("", "{ ball.radius, brick.hp }"), on = { 11.9, 3 }, off = { 7, 4 } },
  { "double", 15, reads "game.add_score(10)", on = 20, off = 10 },
  { "pierce", 7, after_strike("", "{ ball.angle, brick.hp }"), on = { -90, 4 }, off = { 90, 4 } },
  { "fireball", 8, after_strike("beside = bricks.add { x = 440, y = 200, hp = 5 }", "beside.hp"), on = 4, off = 5 },
  { "reverse", 5, steering, on = 340, off = 460 },
  { "sticky", 12, is_caught, on = true, off = false },
  { "shield", 10, survives_floor, on = true, off = false },
  { "laser", 9, shots_fired, on = 2, off = 0 },
  { "magnet", 12, falling_angle, on = 83, off = 90 },
}

for _, case in ipairs(TIMED) do
  local name, seconds, probe = table.unpack(case)
  local time_left = ("powerups.time_left %q"):format(name)
  local endings = {
    time = function(g)
      g:eval "ball = balls.all()[1]; ball.x, ball.held = paddle.x, true"
      g:run(math.floor(g:eval(time_left) * 120) + 2)
    end,
    life = function(g) g:eval "game.lose_life()" end,
    level = function(g)
      g:eval "game.next_level()"
      g:run(1)
    end,
  }
  test(name .. " works while it is on, and ends with its time, its life and its level", function()
    for ending, finish in pairs(endings) do
      local g = arena.new()
      grant(g, name)
      equal(g:eval(time_left), seconds)
      equal(probe(g), case.on)
      finish(g)
      equal({ ending, g:eval(time_left), g:eval "sprites.count()" }, { ending, 0, 0 })
      equal({ ending, probe(g) }, { ending, case.off })
    end
  end)
end

test("the timed power-ups, multiball and life are all that there are", function()
  equal(arena.new():eval "#powerups.kinds()", #TIMED + 2)
end)

test("life gives one life", function()
  local g = arena.new()
  grant(g, "life")
  equal(g:eval "{ game.lives, #powerups.all() }", { 4, 0 })
end)

test("split balls keep their traits, and each has its own state", function()
  local g = arena.new()
  arena.throw(g, 300, 300, -90)
  g:eval "ball.color, ball.radius, ball.trail, ball.state.mark = 'lime', 10, false, 'x'"
  grant(g, "big")
  grant(g, "slow")
  grant(g, "multiball")
  g:eval "ball.state.mark = 'changed'; powerups.stop 'slow'"
  for place, angle in pairs { [2] = -115, [3] = -65 } do
    g:eval(("b = balls.all()[%d]"):format(place))
    local traits = g:eval "{ b.x, b.y, b.angle, b.speed, b.radius, b.color, b.trail, b.state.mark }"
    equal(traits, { 300, 300, angle, 400, 17, "lime", false, "x" })
  end
end)

test("multiball stops short of twelve balls, and the next level starts with one", function()
  local g = arena.new()
  arena.throw(g, 300, 300, -90)
  for _, count in ipairs { 3, 9, 11, 11 } do
    grant(g, "multiball")
    equal(g:eval "balls.count()", count)
  end
  g:eval "game.next_level()"
  g:run(1)
  equal(g:eval "balls.count()", 1)
end)

test("opposites cancel each other", function()
  for _, pair in ipairs { { "wide", "narrow" }, { "slow", "fast" }, { "big", "small" } } do
    local g = arena.new()
    for _, name in ipairs { pair[1], pair[2], pair[1] } do
      grant(g, name)
      equal(g:eval "{ #powerups.all(), powerups.all()[1].name }", { 1, name })
    end
  end
end)

test("a laser shot takes one hit point and is spent", function()
  local g = arena.new()
  g:eval "brick = bricks.add { x = 447, y = 400, hp = 5 }"
  grant(g, "laser")
  shots_fired(g)
  arena.park(g)
  g:run(90)
  equal(g:eval "{ brick.hp, sprites.count 'shot' }", { 4, 0 })
end)

test("the paddle catches a capsule, and one that it misses is gone", function()
  local g = arena.new()
  g:eval "powerups.drop('wide', 400, 500); powerups.drop('life', 100, 500)"
  g:run(120)
  equal(g:eval "{ paddle.w, game.lives, sprites.count() }", { 165, 3, 0 })
end)

test("of two rivals that are granted in one handler, the later stays", function()
  local rivals = { wide = "narrow", narrow = "wide", fast = "slow", slow = "fast", big = "small", small = "big" }
  for first, second in pairs(rivals) do
    local g = start {}
    g:eval(("powerups.grant %q powerups.grant %q"):format(first, second))
    equal(g:eval "{ #powerups.all(), powerups.all()[1].name }", { 1, second })
  end
end)
