-- The space inside the cup, and its flag.
local colors = require "colors"

return Brick {
  solid = false, breakable = false, visible = false,
  on_draw = function(self)
    local x, top, flutter = self.x, self.y - 88, 3 * math.sin(game.time * 5)
    draw.rect { x = x, y = self.y, w = self.w, h = self.h, color = "#24160e", layer = -1 }
    draw.line { x1 = x, y1 = self.y + self.h / 2, x2 = x, y2 = top, width = 3, color = colors.canvas, layer = -1 }
    draw.polygon { x = x, y = top, vertices = { { 1, 0 }, { 38, 13 + flutter }, { 1, 26 } }, color = colors.red }
  end,
}
