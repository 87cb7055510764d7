-- levels/24_winch.lua
-- The rope is paid out while fire is held, and wound up otherwise.
return Level {
  build = function(self)
    local weight = bricks.add { x = 400, y = 200, w = 50, h = 50, dynamic = true, hp = 5 }
    self.rope = joints.add { type = "rope", a = weight, x = 400, y = 40, color = "tan" }
  end,
  on_tick = function(self, dt)
    if not self.rope.alive then return end
    self.rope.length = math.max(60, math.min(400, self.rope.length + (input.down "fire" and 90 or -90) * dt))
  end,
}
