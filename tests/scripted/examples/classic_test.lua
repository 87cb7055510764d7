local helpers = require "helpers"
local begin, get, hold = helpers.begin, helpers.get, helpers.hold
local set, shows, wait = helpers.set, helpers.shows, helpers.wait

local BALL = "balls.all()[1]"

test("classic: the field, the paddle and the ball have their sizes", function()
  local g = begin "classic"
  equal(get(g, "game", "width, height, lives"), { 800, 600, 3 })
  equal(get(g, "paddle", "w, h"), { 100, 15 })
  equal(g:eval "paddle.y - paddle.h / 2", 570)
  equal(g:eval(BALL .. ".radius"), 10)
end)

test("classic: five rows of ten lie inside the field, with their colours and points", function()
  local g = begin "classic"
  equal(g:eval "bricks.count()", 50)
  for row, color in ipairs { "red", "orange", "yellow", "green", "blue" } do
    for col = 1, 10 do
      local brick = ("bricks.all()[%d]"):format(row * 10 - 10 + col)
      equal(get(g, brick, "color, points, hp"), { color, 60 - 10 * row, 1 })
      equal(get(g, brick, "x, y, w, h"), { 400 + (col - 5.5) * 79, 65 + (row - 1) * 35, 74, 30 })
    end
  end
end)

test("classic: the ball rides a paddle that moves at 480", function()
  local g = begin "classic"
  hold(g, "right", 60)
  near(g:eval "paddle.x", 640, 0.01)
  near(g:eval(BALL .. ".x"), 640, 0.01)
  equal(g:eval(BALL .. ".held"), true)
end)

test("classic: fire launches at (±240, -300), and only once", function()
  local seen = {}
  for seed = 1, 8 do
    local g = begin("classic", { seed = seed })
    hold(g, "fire", 1)
    local velocity = get(g, BALL, "vx, vy")
    seen[("%g %g"):format(velocity[1], velocity[2])] = true
    g:run(1)
    hold(g, "fire", 1)
    equal(get(g, BALL, "vx, vy"), velocity)
  end
  equal(seen, { ["240 -300"] = true, ["-240 -300"] = true })
end)

test("classic: the paddle aims up to 60° from vertical", function()
  for offset, angle in pairs { [0] = -90, [25] = -60, [50] = -30, [-50] = -150, [-54] = -150 } do
    local g = begin "classic"
    hold(g, "fire", 1)
    set(g, BALL, { x = 400 + offset, y = 540, angle = 90 })
    wait(g, BALL .. ".vy < 0", 30)
    near(g:eval(BALL .. ".angle"), angle, 0.01)
  end
end)

test("classic: a cleared board wins with exactly 1,500, and nothing drops", function()
  for seed, difficulty in ipairs { "easy", "normal", "hard" } do
    local g = begin("classic", { bot = true, seed = seed, difficulty = difficulty })
    helpers.always(g, "sprites.count() == 0")
    g:run(120 * 300)
    equal(get(g, "game", "status, score"), { "won", 1500 })
    shows(g:screen "won", "승리!\n최종 점수: 1500")
  end
end)

test("classic: the labels count three lives down to the game-over screen", function()
  local g = begin "classic"
  shows(g:screen "title", "벽돌 깨기")
  g:eval "bricks.all()[1]:destroy()"
  for lives = 3, 1, -1 do
    g:run(1)
    shows(g:texts(), "점수: 50\n생명: " .. lives)
    equal(g:eval(BALL .. ".held"), true)
    hold(g, "fire", 1)
    set(g, BALL, { x = 50, y = 590, angle = 90 })
    g:run(20)
  end
  equal(g:eval "game.status", "lost")
  shows(g:screen "lost", "게임 오버\n최종 점수: 50")
end)
