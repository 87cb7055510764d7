-- A rubber band between two posts, which is livelier than steel.
local audio = require "audio"

return Brick {
  shape = "capsule", image = "band", breakable = false, bounciness = 0.5,
  on_hit = function(_, ball)
    if ball then audio.knock("rubber", ball.speed) end
  end,
}
