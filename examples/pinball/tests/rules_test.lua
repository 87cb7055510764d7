-- The goals, and the course of a game.
local bench = require "bench"

local function shows(g, text) return g:texts():find(text, 1, true) ~= nil end

local function start_multiball()
  local g = bench.start()
  for letter in ("FUEL"):gmatch "." do bench.shoot(g, letter) end
  assert(shows(g, "SHOOT THE DOCK"))
  bench.shoot(g, "dock")
  g:input "press left"
  g:input "press right"
  bench.await(g, "balls.count() == 3 and balls.all()[3].y < 900", 6)
  return g
end

test("a game has three balls", function()
  local g = bench.start()
  for number = 1, 3 do
    bench.await(g, "balls.count() == 1", 4)
    equal(g:eval "rules.turns.number", number)
    bench.place(g, 280, 700)
    g:run(1)
    g:eval "rules.turns.save_left = 0"
    bench.drain(g)
  end
  bench.await(g, "game.status == 'lost'", 4)
end)

test("an early drain is saved once, and the ball is launched again", function()
  local g = bench.start()
  bench.drain(g)
  assert(shows(g, "BALL SAVED"))
  bench.await(g, "balls.all()[1].y < 200", 3)
  equal(g:eval "game.lives", 3)
  bench.drain(g)
  bench.await(g, "game.lives == 2", 4)
end)

test("the dock only gives the ball back until the tank is full", function()
  local g = bench.start()
  for letter in ("FUEE"):gmatch "." do bench.shoot(g, letter) end
  equal(g:eval "rules.multiball.fuel", 3)
  bench.shoot(g, "dock")
  equal(g:eval "balls.count()", 0)
  g:run(200)
  equal(g:eval "balls.count()", 1)
end)

test("a multiball pays jackpots at the ramp until one ball is left", function()
  local g = start_multiball()
  local before = g:eval "game.score"
  bench.shoot(g, "ramp")
  assert(g:eval "game.score" - before >= 50000)
  g:eval "rules.turns.save_left = 0"
  bench.drain(g)
  equal(g:eval "rules.multiball.running", true)
  bench.drain(g)
  equal(g:eval "rules.multiball.running", false)
  bench.await(g, "balls.count() == 1", 3)
  before = g:eval "game.score"
  bench.shoot(g, "ramp")
  equal(g:eval "game.score" - before, 7500)
end)

test("the balls of a multiball knock each other", function()
  local g = start_multiball()
  bench.place(g, 240, 700, 0, 600)
  g:eval "local b = balls.all()[2]; b.x, b.y, b.speed = 280, 700, 0"
  g:run(8)
  assert(g:eval "balls.all()[2].vx" > 400)
end)

test("six orbits land on the Moon, and a ball on its way down is no orbit", function()
  local g = bench.start()
  bench.place(g, 42, 400, 90, 500)
  g:run(15)
  for _ = 1, 5 do bench.shoot(g, "orbit") end
  assert(shows(g, "1 TO THE MOON") and g:eval "game.score" < 100000)
  bench.shoot(g, "orbit")
  assert(shows(g, "TOUCHDOWN") and g:eval "game.score" > 100000)
end)

test("the flippers shift the lit lanes, and all three double the bonus", function()
  local g = bench.start()
  for _ = 1, 3 do
    bench.place(g, 230, 110, 90, 300)
    g:run(12)
    g:input "press right"
    g:run(2)
    g:input "release right"
  end
  g:eval "rules.turns.save_left = 0"
  bench.drain(g)
  local before = g:eval "game.score"
  bench.await(g, "game.lives == 2", 4)
  equal(g:eval "game.score" - before, 2 * 3 * 300)
end)

test("only the blinking lane is a skill shot", function()
  for offset = 0, 1 do
    local g = bench.start()
    bench.place(g, 230 + 50 * ((g:eval "rules.sky.skill_lane" - 1 + offset) % 3), 110, 90, 300)
    g:run(12)
    equal(shows(g, "SKILL SHOT"), offset == 0)
  end
end)

test("the rescue kicks one ball back into play, and C-R-E-W lights it again", function()
  local g = bench.start()
  for _, outlane_x in ipairs { 38, 522 } do
    bench.place(g, outlane_x, 900)
    bench.await(g, "math.abs(balls.all()[1].x - 280) < 170", 2)
    equal(g:eval "rules.crew.rescue", false)
    for _, shot in ipairs { { 90, 712, 180 }, { 80, 750, 180 }, { 470, 712, 0 }, { 480, 750, 0 } } do
      bench.place(g, shot[1], shot[2], shot[3], 600)
      g:run(8)
    end
    equal(g:eval "rules.crew.rescue", true)
  end
end)

test("three quick nudges tilt the machine: no flippers, no points and no save", function()
  local g = bench.start()
  for nudge = 1, 3 do
    g:input "press up"
    g:run(2)
    g:input "release up"
    g:run(2)
    equal(shows(g, "TILT"), nudge == 3)
  end
  g:input "press left"
  bench.shoot(g, "F")
  equal(g:eval "bricks.at(220, 1024)", nil)
  bench.drain(g)
  bench.await(g, "game.lives == 2", 4)
  equal(g:eval "game.score", 0)
  equal(shows(g, "TILT"), false)
end)

test("a restart of the level begins with the first ball and dark lamps", function()
  local g = bench.start()
  for _, shot in ipairs { "F", "U", "orbit" } do bench.shoot(g, shot) end
  assert(shows(g, "●"))
  g:eval "game.go_to(1)"
  g:run(300)
  assert(shows(g, "BALL 1") and not shows(g, "●"))
end)
