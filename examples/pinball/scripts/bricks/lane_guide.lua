-- The lit divider between two of the top lanes, with a rubber ring at each end.
local audio = require "audio"
local ink = require "ink"

return Brick {
  shape = "capsule", breakable = false, visible = false, bounciness = 0.55,
  on_hit = function(_, ball)
    if ball then audio.knock("rubber", ball.speed) end
  end,
  on_draw = function(self)
    draw.rect { x = self.x, y = self.y, w = self.h, h = self.w, radius = self.h / 2, color = ink.cream }
    draw.rect { x = self.x, y = self.y, w = self.h - 5, h = self.w - 14, radius = 3, color = ink.blue }
  end,
}
