-- A level on paper. A layout draws shapes on it, and `reef` turns them into bricks.
-- Angles are degrees, and a `shade` is a place among the zone's five colours.

---@class Look
---@field shade? integer
---@field hard? boolean takes twice the hits
---@field rock? boolean never breaks
---@field turn? { x: number, y: number, spin: number } circles this point
---@field sway? { x?: number, y?: number, period: number, lag?: number } swings this far to either side

---@class Piece
---@field shape table the fields of a brick
---@field look Look

---@class Plan
---@field pieces Piece[]
local Plan = { MIDDLE = 400 }
Plan.__index = Plan

---@return Plan
function Plan.new() return setmetatable({ pieces = {} }, Plan) end

---The point at a distance and an angle from another.
---@param x number
---@param y number
---@param distance number
---@param angle number
---@return number x
---@return number y
function Plan.polar(x, y, distance, angle)
  return x + distance * math.cos(math.rad(angle)), y + distance * math.sin(math.rad(angle))
end

---@param shape table
---@param look Look
function Plan:add(shape, look) self.pieces[#self.pieces + 1] = { shape = shape, look = look } end

---@param x number
---@param y number
---@param w number
---@param h number
---@param angle number
---@param look Look
function Plan:rect(x, y, w, h, angle, look) self:add({ x = x, y = y, w = w, h = h, angle = angle }, look) end

---@param x number
---@param y number
---@param w number
---@param h number
---@param angle number
---@param look Look
function Plan:capsule(x, y, w, h, angle, look)
  self:add({ shape = "capsule", x = x, y = y, w = w, h = h, angle = angle }, look)
end

---@param x number
---@param y number
---@param size number its diameter
---@param look Look
function Plan:circle(x, y, size, look) self:add({ shape = "circle", x = x, y = y, w = size, h = size }, look) end

---A convex polygon.
---@param corners number[][] points of the field
---@param look Look
function Plan:polygon(corners, look)
  local left, right, top, bottom = math.huge, -math.huge, math.huge, -math.huge
  for _, corner in ipairs(corners) do
    left, right = math.min(left, corner[1]), math.max(right, corner[1])
    top, bottom = math.min(top, corner[2]), math.max(bottom, corner[2])
  end
  local x, y, vertices = (left + right) / 2, (top + bottom) / 2, {}
  for place, corner in ipairs(corners) do
    vertices[place] = { corner[1] - x, corner[2] - y }
  end
  self:add({ x = x, y = y, vertices = vertices }, look)
end

---A regular polygon with a corner at the top.
---@param x number
---@param y number
---@param radius number
---@param sides integer
---@param look Look
function Plan:regular(x, y, radius, sides, look)
  local corners = {}
  for corner = 1, sides do
    corners[corner] = { Plan.polar(x, y, radius, 360 * corner / sides - 90) }
  end
  self:polygon(corners, look)
end

---A stone of an arch around `x, y`, with a joint at either end.
---@param x number
---@param y number
---@param inner number radius
---@param outer number radius
---@param from number angle
---@param to number a larger angle
---@param look Look
function Plan:wedge(x, y, inner, outer, from, to, look)
  local inner_joint, outer_joint = math.deg(1.5 / inner), math.deg(1.5 / outer)
  self:polygon({
    { Plan.polar(x, y, inner, from + inner_joint) },
    { Plan.polar(x, y, outer, from + outer_joint) },
    { Plan.polar(x, y, outer, (from + to) / 2) },
    { Plan.polar(x, y, outer, to - outer_joint) },
    { Plan.polar(x, y, inner, to - inner_joint) },
  }, look)
end

return Plan
