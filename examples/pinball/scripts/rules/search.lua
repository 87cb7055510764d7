-- The ball search. One ball can rest nowhere but on a flipper or the plunger, but two that meet in a gap can hold each
-- other up. As on a real machine, a thump then shakes them loose.
local machine = require "machine"

local CRADLES_BEGIN, STILL = 940, 4

return Rule {
  interval = 1,
  on_interval = function()
    for _, ball in ipairs(balls.all()) do
      local seen = ball.state
      local is_still = seen.x and math.abs(ball.x - seen.x) + math.abs(ball.y - seen.y) < STILL and ball.speed < 30
      if is_still and ball.y < CRADLES_BEGIN then
        machine.kick(ball, math.random(-120, -60), math.random(200, 400))
        sound.play("coil", { pitch = 0.6 })
      end
      seen.x, seen.y = ball.x, ball.y
    end
  end,
}
