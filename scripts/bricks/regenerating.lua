-- Heals a hit point whenever it is left alone for some seconds.
local palette = require "palette"

return Brick {
  label = "✚", hp = 3, points = 40, color = palette.green,
  state = { heals_after = 6, rested = 0 },
  interval = 1,
  on_hit = function(self) self.state.rested = 0 end,
  on_interval = function(self)
    local state = self.state
    state.rested = state.rested + 1
    if state.rested < state.heals_after or self.hp >= self.max_hp then return end
    state.rested, self.hp = 0, math.min(self.hp + 1, self.max_hp)
    fx.ring { x = self.x, y = self.y, radius = self.h, color = self.color }
  end,
}
