-- The moving things on the course. Each stands on the ground, so lay that first.
local colors = require "colors"
local course = require "course"

local props = {}

---A windmill whose sails just clear the ground.
---@param x number
---@param motor number degrees a second, clockwise
function props.windmill(x, motor)
  local sails = bricks.add { kind = "sails", x = x, y = course.height(x) - 124 }
  joints.add { type = "hinge", a = sails, motor = motor }
end

---A pyramid of crates.
---@param x number
---@param rows integer
function props.crates(x, rows)
  local ground = course.height(x)
  for row = 1, rows do
    for place = 0, rows - row do
      bricks.add { kind = "crate", x = x + 36 * (place - (rows - row) / 2), y = ground + 17 - 34 * row }
    end
  end
end

---A plank on a post. It is hinged right of its middle, so its left end is down until a ball tips it.
---@param x number
---@param y number
---@param length number
---@param tilt number how far it leans either way, in degrees
function props.seesaw(x, y, length, tilt)
  sprites.add { x = x, y = (y + game.height) / 2, w = 12, h = game.height - y, color = colors.timber, layer = -3.5 }
  local plank = bricks.add {
    x = x, y = y, w = length, h = 10, pivot = { 8, 0 }, angle = -tilt,
    dynamic = true, breakable = false, mass = 3, drag = 1, bounciness = 0.4, color = colors.red,
  }
  joints.add { type = "hinge", a = plank, x = x, y = y, limits = { 0, 2 * tilt }, color = colors.canvas }
end

---A gate that hangs from the height `top` to the ground, and swings either way.
---@param x number
---@param top number
function props.gate(x, top)
  local length = course.height(x) - 3 - top
  local gate = bricks.add {
    x = x, y = top + length / 2, w = 10, h = length, shape = "capsule",
    dynamic = true, breakable = false, mass = 1, drag = 1.5, bounciness = 0.3, color = colors.red,
  }
  joints.add { type = "hinge", a = gate, x = x, y = top + 5, color = colors.canvas }
end

return props
