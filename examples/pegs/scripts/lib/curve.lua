-- Lists of `{ x, y }` points, to lay pegs along or to paint.
local curve = {}

local PIECES = 28

---Any curve.
---@param at fun(share: number): number, number the point at some share of the way, from 0 to 1
---@return number[][]
function curve.of(at)
  local points = {}
  for i = 0, PIECES do points[i + 1] = { at(i / PIECES) } end
  return points
end

---An ellipse, or its arc between two angles.
---@param x number
---@param y number
---@param rx number
---@param ry number
---@param from? number
---@param to? number
---@return number[][]
function curve.arc(x, y, rx, ry, from, to)
  local first, last = math.rad(from or 0), math.rad(to or 360)
  return curve.of(function(share)
    local angle = first + (last - first) * share
    return x + rx * math.cos(angle), y + ry * math.sin(angle)
  end)
end

---A straight line out of a point, between two distances from it.
---@param x number
---@param y number
---@param degrees number
---@param near number
---@param far number
---@return number[][]
function curve.ray(x, y, degrees, near, far)
  local dx, dy = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return { { x + near * dx, y + near * dy }, { x + far * dx, y + far * dy } }
end

---A wave across the field.
---@param y number
---@param height number
---@param crests number
---@return number[][]
function curve.wave(y, height, crests)
  return curve.of(function(share)
    return 30 + 740 * share, y + height * math.cos((share - 0.5) * crests * 2 * math.pi)
  end)
end

---The same points on the other side of the field.
---@param points number[][]
---@return number[][]
function curve.mirror(points)
  local mirrored = {}
  for i, point in ipairs(points) do mirrored[i] = { 800 - point[1], point[2] } end
  return mirrored
end

return curve
