-- What the bosses throw.
local colors = require "colors"

return Sprite {
  shape = "circle", w = 14, h = 14, color = colors.danger, lifetime = 5,
  on_touch = function(self, other)
    if other.type ~= "paddle" then return end
    powerups.grant("stung", other)
    self:remove()
  end,
  on_draw = function(self) draw.circle { x = self.x, y = self.y, radius = 30, color = self.color, glow = true } end,
}
