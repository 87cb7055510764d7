-- When it breaks, plain bricks sprout in the free places on its four sides.
local palette = require "palette"

local SIDES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

return Brick {
  label = "❀", points = 20, color = palette.pink,
  on_break = function(self)
    local gap = bricks.cell(1, 2).x - bricks.cell(1, 1).x - bricks.cell(1, 1).w
    for _, side in ipairs(SIDES) do
      local x, y = self.x + side[1] * (self.w + gap), self.y + side[2] * (self.h + gap)
      local fits = x >= self.w / 2 and x <= game.width - self.w / 2 and y > self.h and y < game.height * 0.7
      if fits and not bricks.at(x, y) then
        bricks.add { x = x, y = y, w = self.w, h = self.h, points = 5, color = palette.green }
      end
    end
    sound.tone { freq = 400, to = 900, duration = 0.2, wave = "sine", volume = 0.3 }
  end,
}
