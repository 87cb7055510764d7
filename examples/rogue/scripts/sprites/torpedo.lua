-- Blows up at the first brick, or else at the surface.
local colors = require "colors"

---@param self hb.Sprite
local function detonate(self)
  game.emit("blast", { x = self.x, y = self.y, radius = 58, damage = 3 })
  self:remove()
end

return Sprite {
  w = 14, h = 14, visible = false,
  interval = 0.04,
  on_interval = function(self)
    fx.burst { x = self.x, y = self.y, color = colors.text, count = 2, speed = 30, gravity = -60, glow = true }
    if self.y < 60 then detonate(self) end
  end,
  on_touch = function(self, other)
    if other.type == "brick" then detonate(self) end
  end,
  on_draw = function(self)
    draw.circle { x = self.x, y = self.y, radius = 34, color = colors.blast, glow = true }
    draw.rect { x = self.x, y = self.y, w = 30, h = 10, radius = 5, angle = self.angle, color = colors.text }
  end,
}
