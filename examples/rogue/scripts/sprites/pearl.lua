-- Sinks, and pays the paddle that catches it.
local colors = require "colors"

return Sprite {
  w = 20, h = 20, image = { file = "icons/pearls", smooth = true }, vy = 50, gravity = 70, edges = "remove",
  interval = 0.25,
  on_interval = function(self)
    if self.x < 20 or self.x > game.width - 20 then self.vx = 0 end
  end,
  on_touch = function(self, other)
    if other.type ~= "paddle" then return end
    game.add_score(25, self)
    game.emit("pearl_caught", { x = self.x, y = self.y })
    fx.burst { x = self.x, y = self.y, color = colors.pearls, count = 8, life = 0.3, glow = true }
    self:remove()
  end,
}
