-- What Narwhal grants: balls fly through bricks.
local colors = require "colors"

return Powerup {
  label = "Charging", duration = 2, modify = { pierce = true },
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      draw.circle { x = ball.x, y = ball.y, radius = 44, color = colors.force, glow = true, follow = ball }
    end
  end,
}
