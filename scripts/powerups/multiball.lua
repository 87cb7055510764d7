-- Splits each ball into three. The new ones are like it in all but their heading.
local palette = require "palette"

local MOST_BALLS, SPREAD = 12, 25

---@param ball hb.Ball
---@param turn number degrees
local function split(ball, turn)
  local twin = balls.add {
    x = ball.x, y = ball.y, speed = ball.speed, angle = ball.angle + turn, radius = ball.radius,
    color = ball.color, image = ball.image, trail = ball.trail, state = ball.state, paddle = ball.paddle,
    gravity = ball.gravity, bounciness = ball.bounciness, collides = ball.collides,
  }
  if twin.free ~= ball.free then twin.free = ball.free end
end

return Powerup {
  label = "•••", color = palette.blue, weight = 4,
  on_start = function()
    for _, ball in ipairs(balls.all()) do
      if balls.count() + 2 > MOST_BALLS then return end
      split(ball, -SPREAD)
      split(ball, SPREAD)
    end
  end,
}
