-- Takes its neighbours with it. Bombs that touch go off in a chain.
local palette = require "palette"

return Brick {
  label = "✹", color = palette.red, points = 25,
  on_break = function(self)
    for _, neighbor in ipairs(self:neighbors()) do
      neighbor:destroy()
    end
    fx.ring { x = self.x, y = self.y, radius = self.w * 1.4, color = palette.orange }
    fx.burst { x = self.x, y = self.y, color = palette.orange, count = 24, speed = 320, size = 8, glow = true }
    fx.shake(5)
    sound.tone { freq = 900, to = 60, duration = 0.4, wave = "noise", volume = 0.4 }
  end,
}
