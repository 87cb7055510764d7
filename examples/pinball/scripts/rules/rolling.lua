-- How the balls roll: the drag of the playfield, a top speed that the eye can follow, their shadows and their clack.
local audio = require "audio"
local ink = require "ink"

local DRAG, TOP_SPEED = 0.12, 1850

return Rule {
  on_tick = function(_, dt)
    for _, ball in ipairs(balls.all()) do ball.speed = math.min(ball.speed * (1 - DRAG * dt), TOP_SPEED) end
  end,
  on_ball_hit = function(_, ball, other) audio.knock("clack", 2 * math.max(ball.speed, other.speed)) end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      local x, y, layer = ball.x, ball.y, ink.layer.shadows
      draw.circle { x = x + 3, y = y + 5, radius = ball.radius, color = ink.shadow, layer = layer, follow = ball }
      draw.circle { x = x, y = y, radius = 34, glow = true, alpha = 0.25, layer = layer, follow = ball }
    end
  end,
}
