-- Rows of fish that swim to and fro, each row against the next.
local Plan = require "plan"

---@param plan Plan
---@param x number
---@param y number
---@param facing integer 1 is right
---@param look Look
local function fish(plan, x, y, facing, look)
  ---@param points number[][]
  local function part(points)
    for _, point in ipairs(points) do
      point[1], point[2] = x + facing * point[1], y + point[2]
    end
    plan:polygon(points, look)
  end
  part { { 17, -20 }, { 36, -13 }, { 50, 0 }, { 36, 13 }, { 17, 20 } }
  part { { 14, -21 }, { 14, 21 }, { -8, 17 }, { -26, 4 }, { -26, -4 }, { -8, -17 } }
  part { { -29, -3 }, { -29, 3 }, { -52, 19 }, { -52, -19 } }
end

return {
  name = "Passing Shoal",
  draw = function(plan, dice)
    local formations = { { 3, 4, 5, 4, 3 }, { 5, 4, 3, 4, 5 }, { 5, 5, 4, 3, 2 }, { 4, 5, 4, 5 } }
    local period = dice:roll(7, 10)
    for row, count in ipairs(formations[dice:roll(1, #formations)]) do
      local facing = row % 2 * 2 - 1
      local look = { shade = row, sway = { x = facing * (370 - 62 * count), period = period } }
      for place = 1, count do
        fish(plan, Plan.MIDDLE + 124 * (place - (count + 1) / 2), 50 + 58 * row, facing, look)
      end
    end
  end,
}
