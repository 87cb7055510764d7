-- `@`: like metal, but it sends the ball off in a random direction.
local aim = require "aim"

return Brick {
  label = "✻", breakable = false, required = false, points = 1000, color = "#a99ad0",
  state = { melts = true },
  on_hit = function(self, ball)
    if ball and aim.has_bounced(self) then aim.scatter(ball, self) end
  end,
}
