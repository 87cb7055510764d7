-- The heart of a spiral galaxy bends the path of every ball that comes near.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

local X, Y, REACH = 400, 230, 190
-- Too gentle a turn to hold a ball in orbit.
local DEGREES_PER_SECOND = 95
local COLORS = { palette.yellow, palette.orange, palette.pink, palette.purple, palette.blue }

return Level {
  name = "Black Hole",
  background = palette.sky.space,
  ball = { speed = 450 },
  data = { hint = "Nothing flies straight near the middle" },
  build = function()
    -- Each arm is walked in small steps, and gets a star wherever there is room for one.
    for radius = 42, 176, 0.25 do
      for arm = 1, 4 do
        local angle, band = arm * math.pi / 2 + radius / 46, math.ceil((radius - 41) / 27)
        local x, y = X + 2 * radius * math.cos(angle), Y + radius * math.sin(angle)
        if #bricks.near(x, y, 32) == 0 then
          bricks.add { x = x, y = y, w = 22, h = 22, color = COLORS[band], hp = band <= 3 and 2 or 1, points = 20 }
        end
      end
    end
  end,
  on_tick = function(_, dt)
    for _, ball in ipairs(balls.all()) do
      local dx, dy = X - ball.x, Y - ball.y
      if dx ^ 2 + dy ^ 2 < REACH ^ 2 then
        ball.angle = ball.angle + DEGREES_PER_SECOND * dt * math.sin(math.atan(dy, dx) - math.rad(ball.angle))
      end
    end
  end,
  on_start = backdrops.galaxy,
  on_brick_break = light.flash,
  on_draw = function(self)
    light.draw(self)
    local ripple = 1 - game.level.time / 3 % 1
    draw.circle { x = X, y = Y, radius = REACH * ripple, outline = 1, alpha = 0.4 * (1 - ripple), layer = -1 }
    draw.circle { x = X, y = Y, radius = 28, color = palette.orange, layer = -1 }
    draw.circle { x = X, y = Y, radius = 26, color = palette.sky.pitch.top, layer = -1 }
  end,
}
