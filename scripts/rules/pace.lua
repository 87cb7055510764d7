-- Applies the difficulty to the paddles and the ball, and speeds a ball up a little at each touch of a paddle.
local difficulty = require "difficulty"

local GAIN = 1.02

return Rule {
  on_start = function()
    for _, each in ipairs(paddles.all()) do
      each.length = each.length * difficulty().paddle
    end
  end,
  on_launch = function(_, ball)
    if ball.state.haste then return end
    ball.state.haste, ball.speed = 1, ball.speed * difficulty().speed
  end,
  on_paddle_hit = function(_, ball)
    local haste = ball.state.haste
    if haste and haste * GAIN <= difficulty().top_speed then
      ball.state.haste, ball.speed = haste * GAIN, math.min(ball.speed * GAIN, 100000)
    end
  end,
}
