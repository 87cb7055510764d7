local helpers = require "helpers"
local begin, get, hold = helpers.begin, helpers.get, helpers.hold
local set, shows, wait = helpers.set, helpers.shows, helpers.wait

local BALL = "balls.all()[1]"

test("portrait: the field, the paddle, the ball and the bricks have their numbers", function()
  local g = begin "portrait"
  equal(get(g, "game", "width, height"), { 600, 800 })
  equal(get(g, "paddle", "w, h, color"), { 100, 15, "white" })
  equal(g:eval "paddle.y - paddle.h / 2", 750)
  equal(get(g, BALL, "x, y, vx, vy, radius, color"), { 300, 400, 240, -240, 10, "white" })
  equal(g:eval "bricks.count()", 40)
  for place = 0, 39 do
    local expected = { 55 + place % 8 * 70, 90 + place // 8 * 30, 60, 20, "white" }
    equal(get(g, ("bricks.all()[%d]"):format(place + 1), "x, y, w, h, color"), expected)
  end
  hold(g, "left", 60)
  near(g:eval "paddle.x", 300 - 210, 0.01)
  shows(g:screen "title", "START")
end)

test("portrait: the paddle is a mirror from end to end", function()
  for offset = -45, 45, 15 do
    local g = begin "portrait"
    set(g, BALL, { x = 290 + offset, y = 730, vx = 240, vy = 240 })
    wait(g, BALL .. ".vy < 0", 10)
    equal(get(g, BALL, "vx, vy"), { 240, -240 })
  end
end)

test("portrait: one bounce breaks one brick, also in the gap between two", function()
  local g = begin "portrait"
  set(g, BALL, { x = 300, y = 240, vx = 0, vy = -240 })
  g:run(30)
  equal(g:eval "bricks.count()", 39)
  assert(g:eval(BALL .. ".vy") > 0)
end)

test("portrait: a lost ball starts from the centre again, until the lives are gone", function()
  local g = begin "portrait"
  for lives = 2, 0, -1 do
    set(g, BALL, { x = 50, y = 790, vx = 0, vy = 240 })
    wait(g, "game.lives == " .. lives, 30)
    if lives > 0 then equal(get(g, BALL, "x, y, vx, vy"), { 300, 400, 240, -240 }) end
  end
  equal(g:eval "game.status", "lost")
  shows(g:screen "lost", "GAME OVER")
end)

test("portrait: the wall can be cleared", function()
  local g = begin("portrait", { bot = true })
  g:run(120 * 600)
  equal(get(g, "game", "status, score"), { "won", 400 })
  shows(g:screen "won", "YOU WIN")
end)
