-- Falling balls curve toward the paddle.
local palette = require "palette"

local DEGREES_PER_SECOND = 70

return Powerup {
  label = "∪", color = palette.purple, weight = 1.5, duration = 12,
  on_tick = function(_, dt)
    for _, ball in ipairs(balls.all()) do
      if ball.vy > 0 and ball.y > game.height / 2 and ball.y < paddle.y - 30 then
        local wanted = math.deg(math.atan(paddle.y - ball.y, paddle.x - ball.x))
        local most = DEGREES_PER_SECOND * dt
        ball.angle = ball.angle + math.max(-most, math.min(most, wanted - ball.angle))
      end
    end
  end,
  on_draw = function()
    draw.circle {
      x = paddle.x, y = paddle.y, radius = paddle.w, glow = true,
      color = palette.purple, alpha = 0.5, layer = -1, follow = paddle,
    }
  end,
}
