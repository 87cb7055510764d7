-- A light that fades at once.
return Sprite {
  w = 1, h = 1, visible = false, lifetime = 0.3,
  state = { radius = 80 },
  on_start = function(self) tween(self, self.lifetime, { alpha = 0 }) end,
  on_draw = function(self)
    draw.circle {
      x = self.x, y = self.y, radius = self.state.radius, color = self.color, alpha = self.alpha, glow = true,
    }
  end,
}
