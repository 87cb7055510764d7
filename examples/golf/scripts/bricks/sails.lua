-- The four sails of a windmill as one concave brick. The mill behind them is only a drawing.
local colors = require "colors"

local REACH = 118
local SAIL = { { 6, -6 }, { REACH, -6 }, { REACH, 20 }, { 32, 20 }, { 32, 6 } }

local vertices = {}
for quarter = 0, 3 do
  for _, point in ipairs(SAIL) do
    local x, y = point[1], point[2]
    for _ = 1, quarter do x, y = -y, x end
    table.insert(vertices, { x, y })
  end
end

---@param x number
---@param y number
local function draw_mill(x, y)
  local tower, roof = { { -26, -8 }, { 26, -8 }, { 48, 170 }, { -48, 170 } }, { { -36, -6 }, { 0, -48 }, { 36, -6 } }
  draw.polygon { x = x, y = y, vertices = tower, color = "#b8674a", layer = -5 }
  draw.polygon { x = x, y = y, vertices = roof, color = colors.timber, layer = -5 }
  draw.rect { x = x, y = y + 50, w = 14, h = 20, radius = 6, color = colors.gold, layer = -5 }
  draw.rect { x = x, y = y + 122, w = 28, h = 62, radius = 14, color = colors.timber, layer = -5 }
end

return Brick {
  vertices = vertices, dynamic = true, breakable = false, color = colors.canvas,
  on_draw = function(self)
    local x, y, angle = self.x, self.y, self.angle
    draw_mill(x, y)
    for turn = 0, 90, 90 do
      draw.rect { x = x, y = y, w = 2 * REACH, h = 5, angle = angle + turn, color = colors.timber }
    end
    draw.circle { x = x, y = y, radius = 9, color = colors.red }
  end,
}
