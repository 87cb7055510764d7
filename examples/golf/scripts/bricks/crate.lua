-- A light crate, which a ball topples, and breaks with the third hit.
local colors = require "colors"

return Brick {
  w = 34, h = 34, dynamic = true, mass = 0.6, friction = 0.6, gravity = 900, bounciness = 0.5,
  hp = 3, required = false, color = colors.wood,
  on_break = function(self) fx.burst { x = self.x, y = self.y, w = 30, h = 30, color = colors.wood, size = 8 } end,
  on_draw = function(self)
    local x, y, angle = self.x, self.y, self.angle
    draw.rect { x = x, y = y, w = 33, h = 33, angle = angle, outline = 3, color = colors.timber }
    draw.rect { x = x, y = y, w = 42, h = 3, angle = angle - 45, color = colors.timber }
  end,
}
