-- Unseen until it is hit. It glints now and then, so that nobody hunts blind.
local palette = require "palette"

return Brick {
  hp = 2, points = 30, visible = false, color = palette.dim,
  interval = 0.5,
  on_hit = function(self) self.visible = true end,
  on_interval = function(self)
    if self.visible or math.random(8) > 1 then return end
    fx.burst { x = self.x, y = self.y, w = self.w, h = self.h, count = 3, speed = 8, gravity = 0, glow = true }
  end,
}
