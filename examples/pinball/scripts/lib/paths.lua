-- Geometry for paths, which are lists of { x, y } points.
local paths = {}

---@alias Path number[][]

-- A ball loses a little speed at each corner, so curves are cut finely.
local ARC_STEP = 6

---Points on a circle, from one heading to another.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@return Path
function paths.arc(x, y, radius, from, to)
  local points, steps = {}, math.ceil(math.abs(to - from) / ARC_STEP)
  for step = 0, steps do
    local angle = math.rad(from + (to - from) * step / steps)
    points[#points + 1] = { x + radius * math.cos(angle), y + radius * math.sin(angle) }
  end
  return points
end

---@param ... Path
---@return Path
function paths.join(...)
  local points = {}
  for _, path in ipairs { ... } do table.move(path, 1, #path, #points + 1, points) end
  return points
end

---@param path Path
---@param axis number The x of the mirror.
---@return Path
function paths.mirror(path, axis)
  local points = {}
  for index, point in ipairs(path) do points[index] = { 2 * axis - point[1], point[2] } end
  return points
end

---The middle, length and heading of the line between two points.
---@param from number[]
---@param to number[]
---@return number x, number y, number length, number angle
function paths.span(from, to)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  return from[1] + dx / 2, from[2] + dy / 2, math.sqrt(dx * dx + dy * dy), math.deg(math.atan(dy, dx))
end

---The point at some distance along a path, or nothing beyond its end.
---@param path Path
---@param distance number
---@return number? x, number? y
function paths.along(path, distance)
  for index = 2, #path do
    local from, to = path[index - 1], path[index]
    local _, _, length = paths.span(from, to)
    if distance <= length then
      return from[1] + (to[1] - from[1]) * distance / length, from[2] + (to[2] - from[2]) * distance / length
    end
    distance = distance - length
  end
end

---Where a point lies for a turned brick: how far along it, and how far out from the face that is its top at angle 0.
---@param brick hb.Brick
---@param x number
---@param y number
---@return number along, number above
function paths.seen_from(brick, x, y)
  local angle, dx, dy = math.rad(brick.angle), x - brick.x, y - brick.y
  return dx * math.cos(angle) + dy * math.sin(angle), dx * math.sin(angle) - dy * math.cos(angle)
end

return paths
