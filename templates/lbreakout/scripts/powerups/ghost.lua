-- `~`: a paddle that stands still is not there.
local STILL_TICKS = 24

return Powerup {
  label = "░░", color = require("palette").red, bad = true, duration = 20, stack = "extend",
  on_start = function(self) self.x, self.still = paddle.x, 0 end,
  on_tick = function(self)
    self.x, self.still = paddle.x, paddle.x == self.x and self.still + 1 or 0
    paddle.solid = self.still < STILL_TICKS
    for _, ball in ipairs(paddle.solid and {} or balls.all()) do
      if ball.held then ball:launch() end
    end
  end,
  on_stop = function() paddle.solid = true end,
}
