-- Each hit of a ball also damages the bricks around it.
local palette = require "palette"

return Powerup {
  label = "✹", color = palette.orange, weight = 1.5, duration = 8,
  on_brick_hit = function(_, brick, ball)
    if not (ball and brick.breakable) then return end
    for _, neighbor in ipairs(brick:neighbors()) do
      if neighbor.breakable then neighbor:damage(1) end
    end
    fx.ring { x = ball.x, y = ball.y, radius = 50, color = palette.orange }
    fx.shake(2)
  end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      local radius = ball.radius * 5
      draw.circle { x = ball.x, y = ball.y, radius = radius, glow = true, color = palette.orange, follow = ball }
    end
  end,
}
