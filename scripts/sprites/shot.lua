-- The laser's shot.
local palette = require "palette"

return Sprite {
  w = 3, h = 16, vy = -820, color = palette.orange, edges = "remove",
  on_touch = function(self, other)
    if other.type ~= "brick" or not other.solid then return end
    other:damage(1)
    fx.burst { x = self.x, y = self.y, color = self.color, count = 4, life = 0.2, glow = true }
    self:remove()
  end,
}
