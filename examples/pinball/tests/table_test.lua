-- How the table plays: the flippers, the plunger, the coils and the ways that a ball can take.
local bench = require "bench"

local INLANE_X = { left = 83, right = 477 }

---Lets a ball roll down an inlane onto a raised flipper, and waits for it to settle.
local function cradle(side)
  local g = bench.start()
  g:input("press " .. side)
  bench.place(g, INLANE_X[side], 930)
  g:run(200)
  return g
end

test("a raised flipper cradles a ball for as long as it is held", function()
  local g = cradle "left"
  g:run(240)
  near(g:eval "balls.all()[1].speed", 0, 1)
  near(g:eval "balls.all()[1].x", 189, 3)
  g:input "release left"
  bench.await(g, "rules.turns.save_left == 0", 2)
end)

for side, shots in pairs {
  left = { { 47, "dock" }, { 59, "target_dropped" }, { 73, "ramp" }, { 81, "orbit" }, { 85, "standup" } },
  right = { { 47, "ramp" }, { 59, "target_dropped" }, { 73, "dock" }, { 81, "orbit" }, { 85, "standup" } },
} do
  test("from a cradle on the " .. side .. ", the wait before the flip picks one of five targets", function()
    for _, shot in ipairs(shots) do
      local g = cradle(side)
      g:input("release " .. side)
      g:run(shot[1])
      g:input("press " .. side)
      g:run(75)
      for _, other in ipairs(shots) do
        equal({ shot[1], other[2], bench.heard(g, other[2]) }, { shot[1], other[2], other == shot })
      end
    end
  end)
end

test("the mouse's buttons and the shoulder buttons flip too", function()
  for _, button in ipairs { "mouse_left", "mouse_right", "pad_l", "pad_r" } do
    local g = bench.start()
    g:input("press " .. button)
    g:run(10)
    equal(g:eval "bricks.at(220, 1024) ~= nil", button == "mouse_left" or button == "pad_l")
    equal(g:eval "bricks.at(340, 1024) ~= nil", button == "mouse_right" or button == "pad_r")
  end
end)

test("a longer pull launches faster, even a tap reaches the top, and the camera goes along", function()
  local speeds = {}
  for _, pull in ipairs { 1, 120 } do
    local g = start {}
    g:run(80)
    equal(g:eval "camera.y + camera.h / 2", g:eval "game.height")
    g:input "press fire"
    g:run(pull)
    g:input "release fire"
    g:run(10)
    speeds[pull] = g:eval "balls.all()[1].speed"
    bench.await(g, "balls.all()[1].y < 100 and camera.y - camera.h / 2 < balls.all()[1].y", 3)
  end
  assert(speeds[120] > speeds[1] + 150)
end)

test("a bumper and a slingshot send a ball off faster than it came", function()
  for _, approach in ipairs { { 280, 410, -90 }, { 165, 900, 170 } } do
    local g = bench.start()
    bench.place(g, approach[1], approach[2], approach[3], 300)
    g:run(8)
    assert(g:eval "balls.all()[1].speed" > 400)
    assert(g:eval "game.score" > 0)
  end
end)

test("the ramp's wire brings the ball to the right inlane, and a weak shot rolls back", function()
  local g = bench.start()
  bench.place(g, 395, 530, -72, 350)
  g:run(40)
  equal(bench.heard(g, "ramp"), false)
  bench.shoot(g, "ramp")
  bench.await(g, "rules.bot.heard.inlane", 3)
  near(g:eval "balls.all()[1].x", INLANE_X.right, 10)
end)

test("balls thrown all over the table all find the drain", function()
  local g = bench.start()
  g:eval [[for _, at in ipairs { { 280, 60 }, { 120, 260 }, { 440, 260 }, { 280, 420 }, { 280, 620 }, { 280, 850 } } do
    for angle = 5, 360, 24 do
      balls.add { x = at[1], y = at[2], angle = angle, speed = math.random(1500), collides = false }
    end
  end]]
  g:eval "rules.turns.save_left = 0"
  bench.await(g, "game.lives == 2", 60)
end)

test("a ball that is stuck above the flippers is shaken loose", function()
  local g = bench.start()
  g:eval "for x = 270, 290, 20 do bricks.add { x = x, y = 720, w = 6, h = 6, shape = 'circle', breakable = false } end"
  bench.place(g, 280, 708.8)
  g:run(100)
  near(g:eval "balls.all()[1].y", 709, 1)
  bench.await(g, "balls.all()[1].y > 760", 8)
end)

test("a ball rolls down a flipper without slipping, and clockwise on the left one", function()
  for _, case in ipairs { { x = 205, turn = 1 }, { x = 355, turn = -1 } } do
    local g = bench.start()
    bench.place(g, case.x, 1020)
    g:run(45)
    local ball = g:eval "{ speed = balls.all()[1].speed, spin = balls.all()[1].spin }"
    assert(ball.speed > 80, ball.speed)
    near(math.rad(ball.spin) * 12, case.turn * ball.speed, 0.05 * ball.speed)
  end
end)

test("the playfield's drag slows a ball and its spin", function()
  local g = bench.start()
  bench.place(g, 250, 700, 0, 100)
  g:eval "balls.all()[1].spin = 1000"
  g:run(60)
  near(g:eval "balls.all()[1].vx", 100 * math.exp(-0.06), 0.1)
  near(g:eval "balls.all()[1].spin", 1000 * math.exp(-0.06), 1)
end)
