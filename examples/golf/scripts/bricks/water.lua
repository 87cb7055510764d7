-- A pond. It is drawn behind the ground, so its banks give it its shape.
local colors = require "colors"

return Brick {
  solid = false, breakable = false, visible = false,
  on_hit = function(_, ball) game.emit("splash", ball) end,
  on_draw = function(self)
    local left, top = self.x - self.w / 2, self.y - self.h / 2
    draw.rect { x = self.x, y = self.y, w = self.w, h = self.h, color = colors.water, fade_to = "#123c80", layer = -4 }
    for ripple = 1, self.w // 36 do
      local x, y = left + 36 * ripple - 18 + 6 * math.sin(game.time * 1.5 + ripple), top + 5 + ripple * 2 % 3 * 7
      draw.rect { x = x, y = y, w = 16, h = 2, alpha = 0.45, layer = -4 }
    end
  end,
}
