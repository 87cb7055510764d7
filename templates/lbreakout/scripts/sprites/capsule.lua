-- A falling bonus. It lies above the darkness.
return Sprite {
  shape = "capsule", w = 40, h = 20, vy = 50, layer = 2,
  interval = 0.5,
  on_interval = function(self)
    if self.y > game.height + self.h then self:remove() end
  end,
  on_touch = function(self, other)
    if other.type ~= "paddle" or not self.powerup then return end
    local text = self.powerup:gsub("^points_", "+"):gsub("_", " ")
    powerups.grant(self.powerup)
    fx.ring { x = self.x, y = self.y, color = self.color }
    fx.text { x = self.x, y = self.y - 24, text = text, color = self.color }
    self:remove()
  end,
}
