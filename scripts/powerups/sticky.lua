-- The paddle holds each ball that it catches, until fire.
local palette = require "palette"

return Powerup {
  label = "≈", color = palette.green, weight = 2, duration = 12,
  modify = { sticky = true },
  on_draw = function()
    local y = paddle.y - paddle.h / 2
    draw.rect { x = paddle.x, y = y, w = paddle.w * 0.85, h = 4, radius = 2, color = palette.green, follow = paddle }
  end,
}
