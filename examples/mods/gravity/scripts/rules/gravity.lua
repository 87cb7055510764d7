-- Balls fly in arcs. A shot from the middle of the paddle reaches the top, and one from its ends is a lob.
-- A brick that a ball drops onto pays double.

-- The radius of the arc at its summit, in pixels. A smaller one is a stronger pull.
local RADIUS = 900

return Rule {
  -- The ball has bounced by now, so one that came down is on its way up.
  on_brick_hit = function(self, brick, ball)
    self.dropped_on = ball and ball.vy < 0 and ball.y < brick.y - brick.h / 2 and brick
  end,
  adjust_score = function(self, points, source)
    if source and source == self.dropped_on then return points * 2 end
  end,
  on_tick = function(_, dt)
    for _, ball in ipairs(balls.all()) do
      if not ball.held then
        -- The pull grows with the speed and only turns the ball, so a slowed ball climbs as high as a fast one.
        local speed = ball.speed
        ball.vy = ball.vy + speed ^ 2 / RADIUS * dt
        ball.speed = speed
      end
    end
  end,
}
