-- Slopes, surfaces and the things that move.
local play = require "play"

local SAILS = "joints.all()[1].a"

test("on every hole the ball rests on its tee", function()
  for hole = 1, 9 do
    local g = play.tee(hole)
    near(g:eval "rules.round.ball.x", g:eval "game.level.data.tee", 0.5)
  end
end)

test("a ball stays on a gentle slope, and rolls down a steep one", function()
  local g = play.tee(2)
  play.place(g, 605)
  play.wait(g, play.DUE)
  near(g:eval "rules.round.ball.x", 605, 2)
  play.place(g, 270)
  g:run(60)
  local speed, spin = table.unpack(g:eval "{ rules.round.ball.speed, rules.round.ball.spin }")
  near(math.rad(spin) * 7, -speed, 0.1 * speed)
  play.wait(g, play.DUE)
  assert(g:eval "rules.round.ball.x" < 190)
end)

test("a ball rolls furthest on the green, and hardly at all in sand", function()
  local rolled = {}
  for _, kind in ipairs { "green", "fairway", "sand" } do
    local code = "course.ground { { 0, 400 }, { 700, 400, %q } } course.green(700, 800, 750, 400)"
    local g = play.built(code:format(kind))
    play.stroke(g, 0, 0.8)
    play.wait(g, play.DUE)
    rolled[kind] = g:eval "rules.round.ball.x" - 100
  end
  assert(rolled.green > 1.3 * rolled.fairway and rolled.fairway > 4 * rolled.sand and rolled.sand > 5)
end)

test("the windmill turns on its hub, and its sails stop some drives and let others by", function()
  local passed = 0
  for delay = 0, 180, 90 do
    local g = play.tee(4)
    g:run(delay + 1)
    play.stroke(g, -30, 0.97)
    g:run(150)
    passed = passed + (g:eval "rules.round.ball.x" > 450 and 1 or 0)
    near(g:eval(SAILS .. ".x"), 400, 0.5)
    near(g:eval(SAILS .. ".angle / game.level.time"), 40, 1)
  end
  assert(passed > 0 and passed < 3, passed)
end)

test("the crates stand until a ball knocks them over", function()
  local g = play.tee(6)
  g:eval "level.top = bricks.all()[bricks.count()]"
  g:run(240)
  equal(g:eval "level.top.resting", true)
  near(g:eval "level.top.y", 327, 1)
  play.stroke(g, -35, 1)
  g:run(480)
  assert(g:eval "not level.top.alive or level.top.y > 345")
end)

test("a ball tips the seesaw, which then swings back", function()
  local g = play.tee(7)
  play.wait(g, "joints.all()[1].a.resting")
  local angle = g:eval "joints.all()[1].a.angle"
  assert(angle < -3, angle)
  g:eval "local ball = rules.round.ball; ball.x, ball.y = 520, 410"
  play.wait(g, "joints.all()[1].a.angle > 0")
  play.wait(g, "joints.all()[1].a.angle < -3")
end)

test("a ball pushes its way through a gate", function()
  local g = play.tee(8)
  play.place(g, 320)
  play.wait(g, play.DUE)
  play.stroke(g, 0, 0.9)
  play.wait(g, "joints.all()[1].a.angle < -20")
  play.wait(g, "rules.round.ball.x > 380")
end)
