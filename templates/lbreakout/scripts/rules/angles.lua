-- Keeps a ball from leaving a bounce too flat or too steep.
local aim = require "aim"

return Rule {
  on_paddle_hit = function(_, ball) aim.limit(ball, paddle) end,
  on_wall_hit = function(_, ball, side) aim.limit(ball, side) end,
  on_brick_hit = function(_, brick, ball)
    if ball and aim.has_bounced(brick) then aim.limit(ball, brick) end
  end,
}
