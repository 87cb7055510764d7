-- Faint shapes behind the pegs, which keep a picture whole as its pegs go.
local paint = {}

---@param points number[][]
---@param color string
---@param x? number how far it is moved
---@param y? number
function paint.fill(points, color, x, y)
  draw.polygon { vertices = points, x = x, y = y, color = color, alpha = 0.17, layer = -2 }
end

---@param x number
---@param y number
---@param radius number
---@param color string
function paint.disc(x, y, radius, color)
  draw.circle { x = x, y = y, radius = radius, color = color, alpha = 0.17, layer = -2 }
end

---@param x number
---@param y number
---@param radius number
---@param color string
function paint.glow(x, y, radius, color)
  draw.circle { x = x, y = y, radius = radius, color = color, alpha = 0.4, glow = true, layer = -3 }
end

---@param points number[][] its two ends
---@param color string
function paint.line(points, color)
  local a, b = points[1], points[2]
  draw.line { x1 = a[1], y1 = a[2], x2 = b[1], y2 = b[2], width = 3, color = color, alpha = 0.25, layer = -2 }
end

---Sprinkles stars, for `on_start`.
function paint.stars()
  for _ = 1, 60 do
    local size = math.random(2, 3)
    sprites.add {
      x = math.random(800), y = math.random(600), w = size, h = size, shape = "circle", alpha = 0.35, layer = -3,
    }
  end
end

return paint
