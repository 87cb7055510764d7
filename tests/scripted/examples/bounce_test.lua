local helpers = require "helpers"
local begin, get, hold = helpers.begin, helpers.get, helpers.hold
local set, shows, wait = helpers.set, helpers.shows, helpers.wait

local BALL = "balls.all()[1]"

test("bounce: one ball leaves the centre at 600, and fire resets it", function()
  local g = begin "bounce"
  equal(get(g, "game", "width, height"), { 800, 600 })
  equal(g:eval "paddle.alive", false)
  equal(get(g, BALL, "x, y, speed, radius, color"), { 400, 300, 600, 20, "white" })
  hold(g, "up", 90)
  hold(g, "fire", 1)
  equal(g:eval "balls.count()", 1)
  equal(g:eval(BALL .. ".speed"), 600)
  local place = get(g, BALL, "x - 400, y - 300")
  near(math.sqrt(place[1] ^ 2 + place[2] ^ 2), 600 / 120, 0.01)
end)

test("bounce: up and down change the speed by 400 a second, within 0..1,200", function()
  local g = begin "bounce"
  for _, step in ipairs { { "up", 120, 1000 }, { "up", 120, 1200 }, { "down", 60, 1000 }, { "down", 400, 0 } } do
    hold(g, step[1], step[2])
    near(g:eval(BALL .. ".speed"), step[3], 0.01)
    shows(g:texts(), "속도: " .. step[3] .. "\n")
  end
end)

test("bounce: the heading survives speed 0", function()
  local g = begin "bounce"
  set(g, BALL, { angle = -160, speed = 50 })
  hold(g, "down", 120)
  equal(g:eval(BALL .. ".speed"), 0)
  hold(g, "up", 30)
  equal(get(g, BALL, "angle, speed"), { -160, 100 })
end)

test("bounce: a starting heading is clear of the axes and the diagonals", function()
  local octants = {}
  for seed = 1, 20 do
    local g = begin("bounce", { seed = seed })
    for _ = 1, 25 do
      local angle = g:eval(BALL .. ".angle") % 360
      assert(angle % 90 > 15 and angle % 90 < 75 and math.abs(angle % 90 - 45) > 8, angle)
      octants[angle // 45 + 1] = true
      hold(g, "fire", 1)
    end
  end
  equal(octants, { true, true, true, true, true, true, true, true })
end)

test("bounce: a bounce turns by up to 4°", function()
  local g, widest = begin "bounce", 0
  for _ = 1, 100 do
    set(g, BALL, { x = 775, y = 300, angle = 40 })
    wait(g, BALL .. ".vx < 0", 5)
    widest = math.max(widest, math.abs(g:eval(BALL .. ".angle") - 140))
  end
  near(widest, 3.75, 0.25)
end)

test("bounce: a component below 0.25 is raised to it, and the heading normalised", function()
  local function least(g)
    local velocity = get(g, BALL, "vx, vy")
    return math.min(math.abs(velocity[1]), math.abs(velocity[2])) / 600
  end
  for seed = 1, 20 do
    local g = begin("bounce", { seed = seed })
    for _, shot in ipairs { { 778, 300, 0 }, { 22, 300, 180 }, { 400, 22, -90 }, { 400, 578, 90 } } do
      set(g, BALL, { x = shot[1], y = shot[2], angle = shot[3] })
      g:run(2)
      near(least(g), 0.25 / math.sqrt(1 + 0.25 ^ 2), 0.0006)
      near(g:eval(BALL .. ".speed"), 600, 0.001)
    end
    for _ = 1, 30 do
      g:run(60)
      assert(least(g) > 0.2425)
    end
  end
end)

test("bounce: the ball stays inside, and gets away, when its speed changes at a wall", function()
  for _, shot in ipairs { { 1, 0, 20 }, { -1, 0, 160 }, { 0, -1, -70 }, { 0, 1, 110 }, { 1, 1, 45 } } do
    local g = begin "bounce"
    helpers.always(g, ("math.abs(%s.x - 400) < 380.001 and math.abs(%s.y - 300) < 280.001"):format(BALL, BALL))
    -- From 60 the ball stops within about 4 px: before the wall, on it or just after the bounce.
    for gap = 0, 5, 0.5 do
      set(g, BALL, { x = 400 + shot[1] * (380 - gap), y = 300 + shot[2] * (280 - gap), angle = shot[3], speed = 60 })
      hold(g, "down", 30)
      hold(g, "up", 90)
      local place = get(g, BALL, "x - 400, y - 300")
      assert(math.abs(place[1]) < 360 and math.abs(place[2]) < 260, "the ball stuck")
    end
    hold(g, "up", 1200)
  end
end)
