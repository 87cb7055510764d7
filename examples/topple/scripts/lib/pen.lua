-- Draws in a body's own coordinates, so that the drawing turns with the body.

---@class Pen
---@field x number
---@field y number
---@field angle number
---@field cos number
---@field sin number
---@field follow? hb.Object
local Pen = {}
Pen.__index = Pen

---@param x number
---@param y number
---@param angle number
---@param follow? hb.Object
---@return Pen
function Pen.at(x, y, angle, follow)
  local cos, sin = math.cos(math.rad(angle)), math.sin(math.rad(angle))
  return setmetatable({ x = x, y = y, angle = angle, cos = cos, sin = sin, follow = follow }, Pen)
end

---@param brick hb.Brick
---@return Pen
function Pen.on(brick) return Pen.at(brick.x, brick.y, brick.angle, brick) end

---The place in the field of one of the body's points.
---@param x number
---@param y number
---@return number x
---@return number y
function Pen:place(x, y) return self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos end

---@param x number
---@param y number
---@param radius number
---@param color string
function Pen:circle(x, y, radius, color)
  x, y = self:place(x, y)
  draw.circle { x = x, y = y, radius = radius, color = color, follow = self.follow }
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color string
---@param tilt? number
function Pen:rect(x, y, w, h, color, tilt)
  x, y = self:place(x, y)
  draw.rect { x = x, y = y, w = w, h = h, angle = self.angle + (tilt or 0), color = color, follow = self.follow }
end

---@param vertices number[][]
---@param color string
function Pen:polygon(vertices, color)
  draw.polygon { x = self.x, y = self.y, vertices = vertices, angle = self.angle, color = color, follow = self.follow }
end

return Pen
