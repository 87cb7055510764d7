-- The parts that the stock levels' backdrops are made of. They are sprites, so they need no Lua once they are added.
-- Each covers those added before it.
local props = {}

local LAYER, WIDTH, BOTTOM = -3, 800, 620
-- A sprite collides by its unscaled box. Tiny boxes keep the backdrop out of the way of `on_touch` and the inspector.
local SCALE = 1000

---A repeatable number from 0 to 1. `math.random` would change how the level plays.
---@param index number
---@param salt number
---@return number
function props.noise(index, salt) return math.sin(index * 12.9898 + salt * 78.233) * 43758.5453 % 1 end

local noise = props.noise

---@param shape "rect"|"circle"
---@return fun(x: number, y: number, w: number, h: number, color: hb.Color, angle?: number): hb.Sprite
local function adder(shape)
  return function(x, y, w, h, color, angle)
    return sprites.add {
      x = x, y = y, w = w / SCALE, h = h / SCALE, scale = SCALE,
      shape = shape, color = color, angle = angle, layer = LAYER,
    }
  end
end

local box, pill = adder "rect", adder "circle"
props.box, props.pill = box, pill

---@param x number
---@param y number
---@param radius number
---@param color hb.Color
---@return hb.Sprite
function props.disc(x, y, radius, color) return pill(x, y, 2 * radius, 2 * radius, color) end

local disc = props.disc

---A line with round ends through some points.
---@param width number
---@param color hb.Color
---@param ... number The x and the y of each point.
function props.line(width, color, ...)
  local at = { ... }
  for index = 1, #at - 3, 2 do
    local x, y, dx, dy = at[index], at[index + 1], at[index + 2] - at[index], at[index + 3] - at[index + 1]
    pill(x + dx / 2, y + dy / 2, math.sqrt(dx ^ 2 + dy ^ 2) + width, width, color, math.deg(math.atan(dy, dx)))
  end
end

---Fills the field from a height down.
---@param y number
---@param color hb.Color
function props.ground(y, color) box(WIDTH / 2, (y + BOTTOM) / 2, WIDTH + 40, BOTTOM - y, color) end

---Rings of additive light.
---@param x number
---@param y number
---@param color hb.Color
---@param ... number The radius of each ring.
function props.halo(x, y, color, ...)
  for _, radius in ipairs { ... } do disc(x, y, radius, color).blend = "add" end
end

---@param x number
---@param y number
---@param radius number
---@param color hb.Color
function props.moon(x, y, radius, color)
  props.halo(x, y, "#04050a", radius * 1.4, radius * 2)
  disc(x, y, radius, color)
  disc(x - radius * 0.3, y - radius * 0.3, radius * 0.24, "#00000020")
  disc(x + radius * 0.35, y + radius * 0.2, radius * 0.17, "#00000020")
  disc(x - radius * 0.15, y + radius * 0.5, radius * 0.11, "#00000020")
end

---@param x number
---@param y number
---@param w number
---@param color hb.Color
function props.cloud(x, y, w, color)
  pill(x, y, w, w * 0.13, color)
  pill(x - w * 0.12, y - w * 0.08, w * 0.45, w * 0.16, color)
  pill(x + w * 0.14, y - w * 0.05, w * 0.35, w * 0.12, color)
end

---A mountain with a lit and a shaded face.
---@param x number
---@param y number The summit's y.
---@param length number The length of each slope.
---@param lit hb.Color
---@param shaded hb.Color
function props.peak(x, y, length, lit, shaded)
  local slope = 38
  local cos, sin = math.cos(math.rad(slope)), math.sin(math.rad(slope))
  for side = -1, 1, 2 do
    local color = side < 0 and lit or shaded
    box(x + side * length * (cos - sin) / 2, y + length * (cos + sin) / 2, length, length, color, side * slope)
  end
end

---A row of mountains, whose summits are at `y` or a little lower.
---@param y number
---@param count integer
---@param lit hb.Color
---@param shaded hb.Color
function props.range(y, count, lit, shaded)
  for index = 1, count do
    local x = (index - 0.8 + 0.6 * noise(index, y)) * WIDTH / count
    props.peak(x, y + 45 * noise(index, y + 1), 240, lit, shaded)
  end
  props.ground(y + 130, shaded)
end

---A row of round hills, whose tops are at `y` or a little lower.
---@param y number
---@param color hb.Color
function props.hills(y, color)
  for index = 0, 2 do
    local radius = 420 + 200 * noise(index, y)
    disc(index * 340 + 160 * noise(index, y + 1) - 20, y + radius + 30 * noise(index, y + 2), radius, color)
  end
end

---@param x number
---@param y number The foot of the trunk.
---@param size number
---@param color hb.Color
function props.tree(x, y, size, color)
  box(x, y - size * 0.2, size * 0.08, size * 0.6, color)
  disc(x, y - size * 0.72, size * 0.28, color)
  pill(x, y - size * 0.48, size * 0.8, size * 0.36, color)
end

---A row of buildings, whose roofs are at `y` or lower.
---@param y number
---@param count integer
---@param color hb.Color
---@param window? hb.Color The colour of lit windows.
function props.skyline(y, count, color, window)
  local w = WIDTH / count
  for index = 1, count do
    local x, top = (index - 0.5) * w, y + 85 * noise(index, y)
    box(x, (top + BOTTOM) / 2, w * (0.85 + 0.3 * noise(index, 1)), BOTTOM - top, color)
    if index % 3 == 0 then box(x + w * 0.15, top - 12, 2, 26, color) end
    for floor = 1, window and 3 or 0 do
      box(x + (noise(index, floor) * 4 // 1 - 1.5) * w / 6, top + 16 * floor, 5, 7, window or color)
    end
  end
end

---A floor's lines, which run to the middle of a horizon.
---@param y number
---@param color hb.Color
function props.floor(y, color)
  for step = -6, 6 do props.line(1.5, color, WIDTH / 2 + step * 62, y, WIDTH / 2 + step * 190, BOTTOM) end
  for step = 0, 4 do box(WIDTH / 2, y + (BOTTOM - y) * (step / 4.6) ^ 2, WIDTH + 40, 1.5, color) end
end

---Small additive lights between two heights, such as snow or embers.
---@param count integer
---@param top number
---@param bottom number
---@param color hb.Color
function props.specks(count, top, bottom, color)
  for index = 1, count do
    local x, y = WIDTH * noise(index, top), top + (bottom - top) * noise(index, bottom)
    disc(x, y, 0.8 + index % 3 * 0.5, color).blend = "add"
  end
end

---A light's reflection on water, from the horizon down.
---@param x number
---@param y number
---@param color hb.Color
function props.reflection(x, y, color)
  for row = 1, 12 do
    local w = (50 + 16 * row) * (0.5 + noise(row, x))
    pill(x + 7 * row * (noise(row, y) - 0.5), y + 3 * row + 0.7 * row ^ 2, w, 1.5 + row / 5, color).alpha = 1 - row / 14
  end
end

return props
