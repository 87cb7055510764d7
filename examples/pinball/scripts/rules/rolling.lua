-- How the balls roll: a top speed that the eye can follow, their shine, their shadows and their clack.
local audio = require "audio"
local ink = require "ink"

local TOP_SPEED = 1850

return Rule {
  on_tick = function()
    for _, ball in ipairs(balls.all()) do
      if ball.speed > TOP_SPEED then ball.speed = TOP_SPEED end
    end
  end,
  on_ball_hit = function(_, ball, other) audio.knock("clack", 2 * math.max(ball.speed, other.speed)) end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      local x, y, layer = ball.x, ball.y, ink.layer.shadows
      draw.circle { x = x + 3, y = y + 5, radius = ball.radius, color = ink.shadow, layer = layer, follow = ball }
      draw.circle { x = x, y = y, radius = 34, glow = true, alpha = 0.25, layer = layer, follow = ball }
      -- A reflection stays where it is while the ball turns.
      draw.image { x = x, y = y, image = "ball", w = 2 * ball.radius, layer = ink.layer.steel, follow = ball }
    end
  end,
}
