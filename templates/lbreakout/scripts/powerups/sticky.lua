-- `s`: the paddle holds each ball that it catches, until fire or until the time is up.
local palette = require "palette"

return Powerup {
  label = "≈", color = palette.green, duration = 20, stack = "extend",
  modify = { sticky = true },
  on_stop = function()
    for _, ball in ipairs(balls.all()) do
      if ball.held then ball:launch() end
    end
  end,
  on_draw = function()
    local y, w = paddle.y - paddle.h / 2, paddle.w * 0.85
    draw.rect { x = paddle.x, y = y, w = w, h = 4, radius = 2, color = palette.green, layer = 2, follow = paddle }
  end,
}
