-- Balls fly in arcs. A shot from the middle of the paddle reaches the top, and one from its ends is a lob.

-- The radius of the arc at its summit, in pixels. A smaller one is a stronger pull.
local RADIUS = 900

return Rule {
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
