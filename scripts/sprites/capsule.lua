-- What `powerups.drop` makes: it falls, and the paddle catches it.
return Sprite {
  shape = "capsule", w = 40, h = 20, vy = 140,
  on_tick = function(self)
    if self.y > game.height + self.h then self:remove() end
  end,
  on_touch = function(self, other)
    if other.type ~= "paddle" or not self.powerup then return end
    powerups.grant(self.powerup)
    fx.ring { x = self.x, y = self.y, color = self.color }
    fx.text { x = self.x, y = self.y - 24, text = (self.powerup:gsub("_", " ")), color = self.color }
    self:remove()
  end,
}
