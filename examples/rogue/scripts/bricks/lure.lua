-- The Angler's weak spot.
local colors = require "colors"

return Brick {
  shape = "circle", w = 38, h = 38, breakable = false, color = colors.zap,
  on_hit = function(_, ball)
    if ball then game.emit "lure_hit" end
  end,
  on_draw = function(self) draw.circle { x = self.x, y = self.y, radius = 110, color = colors.zap, glow = true } end,
}
