-- The camera follows the lowest ball, and looks ahead of one that falls, so that the flippers show in time.
local machine = require "machine"

local BELOW_BALL, LOOK_AHEAD, EAGERNESS = 125, 0.3, 5

return Rule {
  on_start = function() camera.x, camera.y = 0, game.height end,
  on_tick = function(_, dt)
    camera.x = 0 -- The view can narrow in any tick, and must then keep to the table.
    local target = nil
    for _, ball in ipairs(machine.balls()) do
      target = math.max(target or 0, ball.y + BELOW_BALL + LOOK_AHEAD * math.max(ball.vy, -900))
    end
    camera.y = camera.y + ((target or game.height) - camera.y) * EAGERNESS * dt
  end,
}
