-- A city in the dark, where the ball is the only lamp.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local scenery = require "scenery"

local REACH, AFTERGLOW = 170, 0.95

return Level {
  name = "Blackout",
  background = palette.sky.pitch,
  ball = { speed = 430 },
  data = { hint = "More balls, more light" },
  key = {
    b = { color = palette.blue, hp = 2 },
    t = { color = palette.teal, hp = 2 },
    M = { color = "yellow", drops = "multiball" },
  },
  map = [[
    ........p........
    .b.....ppp.....t.
    bbb....pyp....ttt
    byb.33.ppp.33.tyt
    bbb.y2.ypy.2y.ttt
    byb.22.ppp.22.tyt
    bbb.2y.pMp.y2.ttt
    byb.22.ppp.22.tyt
    222.33.333.33.222
  ]],
  grid = { h = 26 },
  interval = 1 / 20,
  on_interval = function()
    -- The last bricks stay faintly lit, so that nobody hunts blind.
    local dimmest = bricks.remaining() > 12 and 0.05 or 0.3
    for _, brick in ipairs(bricks.all()) do
      brick.alpha = math.max(brick.alpha * AFTERGLOW, dimmest)
    end
    for _, ball in ipairs(balls.all()) do
      for _, brick in ipairs(bricks.near(ball.x, ball.y, REACH)) do
        local distance = math.sqrt((brick.x - ball.x) ^ 2 + (brick.y - ball.y) ^ 2)
        brick.alpha = math.max(brick.alpha, math.min(2 - 2 * distance / REACH, 1))
      end
    end
  end,
  on_start = backdrops.dark_city,
  on_brick_break = light.flash,
  on_draw = function(self)
    light.draw_flashes(self)
    for _, ball in ipairs(balls.all()) do
      scenery.glow(ball.x, ball.y, REACH, palette.ball)
    end
  end,
}
