-- The first hit opens every `gate` with the same `state.channel`.
local palette = require "palette"

return Brick {
  label = "⚷", breakable = false, points = 0, color = palette.yellow,
  state = { channel = 1, is_on = false },
  on_hit = function(self)
    if self.state.is_on then return end
    self.state.is_on, self.label, self.alpha, self.solid = true, "✓", 0.35, false
    for _, brick in ipairs(bricks.all()) do
      if brick.kind == "gate" and brick.state.channel == self.state.channel then
        fx.burst { x = brick.x, y = brick.y, w = brick.w, h = brick.h, color = brick.color, gravity = 0, glow = true }
        brick:remove()
      end
    end
    fx.ring { x = self.x, y = self.y, radius = 70, color = self.color }
    sound.tone { freq = 440, to = 1320, duration = 0.3, wave = "square", volume = 0.15 }
  end,
}
