-- Things behind the bricks, which play never touches.
local palette = require "palette"

local scenery = {}

---A soft light. Call it in `on_draw`.
---@param x number
---@param y number
---@param radius number
---@param color hb.Color
function scenery.glow(x, y, radius, color)
  draw.circle { x = x, y = y, radius = radius, color = color, alpha = 0.4, glow = true, layer = -2 }
end

---Scatters stars. Call it in `on_start`: as sprites, they need no Lua from then on.
function scenery.stars()
  for star = 1, 36 do
    local x, y, size = star ^ 2 * 0.1307 % 1, star * 0.618 % 1, 1.5 + star % 3 * 0.6
    sprites.add {
      x = x * game.width, y = 50 + y * (game.height - 130), w = size, h = size,
      shape = "circle", color = palette.text, alpha = 0.2 + star % 4 * 0.1, layer = -3,
    }
  end
end

return scenery
