-- Frees a ball that neither sinks nor lights anything: the lit pegs around it go early, or else it gets a kick.
local peg = require "peg"

local POP_AFTER, KICK_AFTER, REACH = 2.5, 5, 34

return Rule {
  interval = 0.1,
  on_event = function(_, name)
    if name ~= "lit" then return end
    for _, ball in ipairs(balls.all()) do ball.state.idle = 0 end
  end,
  on_interval = function()
    for _, ball in ipairs(balls.all()) do
      local state = ball.state
      if ball.y > (state.lowest or 0) + 4 then state.lowest, state.idle = ball.y, 0 end
      state.idle = (state.idle or 0) + 0.1
      if state.idle > KICK_AFTER then
        ball.vx, ball.vy, state.idle = math.random(-200, 200), -150, 0
      elseif state.idle > POP_AFTER then
        for _, brick in ipairs(bricks.near(ball.x, ball.y, REACH)) do
          if brick.state.lit then peg.pop(brick) end
        end
      end
    end
  end,
}
