-- The laser's shot. On a seam it hits both bricks.
return Sprite {
  shape = "circle", w = 6, h = 10, vy = -200, color = require("palette").orange, layer = 2,
  interval = 0.5,
  on_interval = function(self)
    if self.y < 0 then self:remove() end
  end,
  on_touch = function(self, other)
    if other.type ~= "brick" or not self.alive then return end
    for _, brick in ipairs(self:touching("brick")) do
      ---@cast brick hb.Brick
      if brick.breakable then brick:damage(1) end
    end
    fx.burst { x = self.x, y = self.y, color = self.color, count = 4, life = 0.2, glow = true }
    self:remove()
  end,
}
