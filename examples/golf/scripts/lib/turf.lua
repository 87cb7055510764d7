-- `turf(fields)` makes a kind of ground. Its `state` has the `drag` and the `brake` of a ball that rolls on it.
local colors = require "colors"

---The outline of a layer under a line of points. It is a little wider, so that no seam shows between two bricks.
---@param top number[][]
---@param from number how far below the line it begins
---@param to number
---@return number[][]
local function layer(top, from, to)
  local vertices = {}
  for i, point in ipairs(top) do
    local x = point[1] + (i == #top and 1 or 0)
    vertices[i], vertices[2 * #top + 1 - i] = { x, point[2] + from }, { x, point[2] + to }
  end
  return vertices
end

---@param fields table those of a brick
---@param depth number how thick its top layer is drawn
---@return table
return function(fields, depth)
  fields.breakable, fields.visible = false, false
  fields.on_start = function(self)
    local top = self.state.top
    self.state.layers = {
      { vertices = layer(top, 1, 600), color = colors.soil, layer = -3 },
      { vertices = layer(top, 64, 600), color = colors.subsoil, layer = -3 },
      { vertices = layer(top, 0, depth), color = self.color, layer = -2 },
    }
  end
  fields.on_draw = function(self)
    for _, drawing in ipairs(self.state.layers) do draw.polygon(drawing) end
  end
  return Brick(fields)
end
