-- `c`: balls leave bricks and walls in a random direction.
local aim = require "aim"

return Powerup {
  label = "✻", color = require("palette").red, bad = true, duration = 10, stack = "extend",
  on_wall_hit = function(_, ball, side) aim.scatter(ball, side) end,
  on_brick_hit = function(_, brick, ball)
    if ball and aim.has_bounced(brick) then aim.scatter(ball, brick) end
  end,
}
