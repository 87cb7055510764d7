-- The table: walls from the plan in lib/layout.lua, and the parts that stand between them.
local layout = require "layout"
local paths = require "paths"

local MIDDLE = layout.middle

---Adds a capsule whose round ends are centred on two points.
---@param kind string
---@param from number[]
---@param to number[]
---@param width number
---@param state? table
local function add_between(kind, from, to, width, state)
  local x, y, length, angle = paths.span(from, to)
  bricks.add { kind = kind, x = x, y = y, w = length + width, h = width, angle = angle, state = state }
end

local function add_walls()
  for _, rail in ipairs(layout.rails) do
    for index = 2, #rail do add_between("rail", rail[index - 1], rail[index], layout.rail_width) end
  end
  add_between("gate", { 546, 328 }, { 582, 292 }, 4)
  add_between("gate", { 190, 42 }, { 204, 96 }, 4)
end

local function add_top()
  for _, x in ipairs(layout.lane_guides) do add_between("rubber", { x, 102 }, { x, 156 }, 12) end
  for place = 1, 3 do
    bricks.add { kind = "rollover", x = 180 + 50 * place, y = 140, state = { name = "sky", place = place } }
  end
  bricks.add { kind = "bumper", x = MIDDLE - 66, y = 262, color = "#ff4d6d" }
  bricks.add { kind = "bumper", x = MIDDLE + 66, y = 262, color = "#39c6ff" }
  bricks.add { kind = "bumper", x = MIDDLE, y = 356, color = "#ffc233" }
end

local function add_shots()
  for place = 1, 4 do
    bricks.add { kind = "drop_target", x = MIDDLE + 23 * (place - 2.5), y = 502, state = { place = place } }
  end
  for place, at in ipairs { { 52, 706, 107 }, { 40, 744, 107 }, { 508, 706, -107 }, { 520, 744, -107 } } do
    bricks.add { kind = "standup", x = at[1], y = at[2], angle = at[3], state = { place = place } }
  end
  bricks.add { kind = "dock", x = 150, y = 492 }
  bricks.add { kind = "ramp", x = 404, y = 502 }
  bricks.add { kind = "spinner", x = 42, y = 440 }
  bricks.add { kind = "spinner", x = 518, y = 440 }
end

local function add_bottom()
  for _, corners in ipairs(layout.slings) do
    add_between("sling", corners[1], corners[2], 12, { corners = corners })
    add_between("rubber", corners[2], corners[3], 12)
    add_between("rubber", corners[3], corners[1], 12)
  end
  for _, side in ipairs { -1, 1 } do
    bricks.add { kind = "rollover", x = MIDDLE + side * 198, y = 900, state = { name = "inlane" } }
    bricks.add { kind = "rollover", x = MIDDLE + side * 242, y = 985, state = { name = "outlane" } }
  end
  bricks.add { kind = "flipper", x = MIDDLE - 94, y = layout.flipper_y, angle = 30, state = { side = "left" } }
  bricks.add { kind = "flipper", x = MIDDLE + 94, y = layout.flipper_y, angle = 150, state = { side = "right" } }
  bricks.add { kind = "plunger", x = layout.shooter_x, y = layout.plunger_y }
end

return Level {
  name = "Moonshot",
  build = function()
    add_walls()
    add_top()
    add_shots()
    add_bottom()
  end,
}
