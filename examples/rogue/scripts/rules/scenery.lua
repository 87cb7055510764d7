-- Rising bubbles, and a red light around a paddle that is hurt.
local colors = require "colors"

local BUBBLES = 14

return Rule {
  on_start = function()
    for place = 1, BUBBLES do
      local size = 3 + place % 4 * 2
      sprites.add {
        kind = "bubble", x = place ^ 2 * 0.1307 % 1 * game.width, y = place * 0.618 % 1 * game.height,
        w = size, h = size, vy = -5 * size,
      }
    end
  end,
  on_draw = function()
    for _, hull in ipairs(paddles.all()) do
      if powerups.time_left("stung", hull) + powerups.time_left("crushed", hull) > 0 then
        draw.circle { x = hull.x, y = hull.y, radius = hull.w, color = colors.danger, glow = true, follow = hull }
      end
    end
  end,
}
