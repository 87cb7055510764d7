-- A small game under the stock rules, in which only what a test does happens.
local arena = {}

-- Counts what the rules hear in the library `seen`.
local WITNESS = [[
  local seen = require "seen"
  return Rule {
    on_start = function() seen.starts = seen.starts + 1 end,
    on_stop = function() seen.stops = seen.stops + 1 end,
    on_life_lost = function() seen.lives_lost = seen.lives_lost + 1 end,
  }
]]

-- Three empty levels without jitter. The spare brick in the corner keeps each from being cleared.
function arena.new(options)
  options = options or {}
  local level = ([[
    return Level {
      name = "Arena", bounce = { jitter = 0 }, without = { %s }, grid = { left = 0, top = 0, w = 40, h = 20, gap = 0 },
      build = function() bricks.add { x = 780, y = 10, hp = 99, points = 0 } end,
    }
  ]]):format(options.drops and "" or "'drops'")
  local files = {
    ["scripts/rules/witness.lua"] = WITNESS,
    ["scripts/lib/seen.lua"] = "return { starts = 0, stops = 0, lives_lost = 0 }",
  }
  for index = 1, 3 do
    files["levels/" .. index .. ".lua"] = level
  end
  local g = start { files = files, difficulty = options.difficulty }
  g:eval "seen = require 'seen'; function spare() return bricks.at(780, 10) end"
  return g
end

-- Places the oldest ball, sends it off, and names it `ball`.
function arena.throw(g, x, y, angle)
  g:eval "ball = balls.all()[1]; ball:launch()"
  g:eval(("ball.x, ball.y, ball.angle = %s, %s, %s"):format(x, y, angle))
end

-- Throws the ball at the underside of a brick at 400, 200, and plays until it has hit.
function arena.strike(g)
  arena.throw(g, 400, 225, -90)
  g:run(6)
end

function arena.bounce_off_paddle(g)
  arena.throw(g, "paddle.x", "paddle.y - 24", 90)
  g:run(6)
end

function arena.lose_balls(g)
  g:eval "for _, b in ipairs(balls.all()) do b:launch(); b.x, b.y, b.angle = 20, 606, 90 end"
  g:run(6)
end

-- Leaves the ball in play, but standing still in a corner.
function arena.park(g)
  arena.throw(g, 10, 450, -90)
  g:eval "ball.speed = 0"
end

function arena.shows(g, text) return ("\n" .. g:texts() .. "\n"):find("\n" .. text .. "\n", 1, true) ~= nil end

return arena
