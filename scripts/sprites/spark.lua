-- A boss's shot. It narrows the paddle that it hits.
local palette = require "palette"
local sides = require "stock.sides"

return Sprite {
  shape = "circle", w = 14, h = 14, vy = 190, color = palette.red, edges = "remove",
  on_touch = function(self, other)
    if other.type ~= "paddle" then return end
    sides.grant("narrow", other)
    fx.burst { x = self.x, y = self.y, color = self.color, glow = true }
    fx.shake(5)
    self:remove()
  end,
  on_draw = function(self) draw.circle { x = self.x, y = self.y, radius = 30, color = self.color, glow = true } end,
}
