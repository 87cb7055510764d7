-- The paddle holds each ball that it catches, until fire.
local palette = require "palette"
local sides = require "stock.sides"

return Powerup {
  label = "≈", color = palette.green, weight = 2, duration = 12,
  modify = { sticky = true },
  on_draw = function(self)
    for _, owner in ipairs(sides.paddles_of(self)) do
      local x, y = sides.point(owner, 0, (owner.w + owner.h - owner.length) / 2)
      draw.rect {
        x = x, y = y, w = owner.length * 0.85, h = 4, angle = select(3, sides.away(owner)) + 90,
        radius = 2, color = palette.green, follow = owner,
      }
    end
  end,
}
