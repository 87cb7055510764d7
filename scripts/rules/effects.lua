-- Particles and shake for what happens in play.
local center = require "stock.center"
local palette = require "palette"

return Rule {
  on_brick_hit = function(_, brick, ball)
    if not (ball and brick.alive and brick.solid) then return end
    fx.burst { x = ball.x, y = ball.y, color = brick.color, count = 6, size = 4, life = 0.3, glow = true }
  end,
  on_brick_break = function(_, brick)
    local x, y = center(brick)
    fx.burst { x = x, y = y, w = brick.w, h = brick.h, color = brick.color, count = 14, size = 7 }
  end,
  on_paddle_hit = function(_, ball)
    fx.burst { x = ball.x, y = ball.y + ball.radius, color = palette.paddle, count = 5, life = 0.25, glow = true }
  end,
  on_ball_lost = function(_, ball)
    local x, y = math.max(0, math.min(ball.x, game.width)), math.max(0, math.min(ball.y, game.height))
    fx.burst { x = x, y = y, color = palette.red, count = 20, speed = 260, glow = true }
  end,
  on_life_lost = function() fx.shake(7) end,
}
