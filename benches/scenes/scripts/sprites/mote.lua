-- Swings about the middle of the field.
return Sprite {
  w = 3, h = 3,
  on_tick = function(self, dt)
    self.vx, self.vy = self.vx + (480 - self.x) * dt, self.vy + (360 - self.y) * 1.3 * dt
  end,
}
