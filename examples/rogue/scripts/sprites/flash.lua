-- A light that fades at once.
return Sprite {
  w = 1, h = 1, visible = false,
  state = { radius = 80 },
  sequences = {
    start = { function(self) return tween(self, 0.3, { alpha = 0 }) end, function(self) self:remove() end },
  },
  on_draw = function(self)
    draw.circle {
      x = self.x, y = self.y, radius = self.state.radius, color = self.color, alpha = self.alpha, glow = true,
    }
  end,
}
