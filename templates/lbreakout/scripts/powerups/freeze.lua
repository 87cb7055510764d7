-- `f`: the paddle cannot move. Unlike the others, a second one restarts the time.
local palette = require "palette"

return Powerup {
  label = "❄", color = palette.red, bad = true, duration = 1,
  modify = { paddle_speed = 0 },
  on_draw = function()
    local w, h = paddle.w + 6, paddle.h + 6
    draw.rect { x = paddle.x, y = paddle.y, w = w, h = h, radius = 3, color = palette.teal, alpha = 0.6, layer = 2 }
  end,
}
