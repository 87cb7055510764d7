-- Hits a brick, and `state.pierce` more behind it.
local colors = require "colors"
local targets = require "targets"

return Sprite {
  w = 6, h = 6, visible = false, lifetime = 1.1,
  state = { pierce = 0 },
  on_touch = function(self, other)
    if other.type ~= "brick" or not other.alive then return end
    if other.breakable then targets.strike(other, 1, "darts") end
    fx.burst { x = self.x, y = self.y, color = colors.darts, count = 4, life = 0.2, glow = true }
    self.state.pierce = self.state.pierce - 1
    if self.state.pierce < 0 then self:remove() end
  end,
  on_draw = function(self)
    draw.rect { x = self.x, y = self.y, w = 18, h = 4, radius = 2, angle = self.angle, color = colors.darts }
  end,
}
