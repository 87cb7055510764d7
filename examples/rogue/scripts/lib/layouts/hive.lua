-- A field of hexagons in rings, with holes in a pattern that is mirrored.
local Plan = require "plan"

local RADIUS, STEP_X, STEP_Y = 26, 49, 42.5

return {
  name = "Brain Coral",
  draw = function(plan, dice)
    local hollow_ring, notch = dice:roll(1, 3), dice:roll(0, 2)
    for row = -3, 3 do
      for col = -6 + math.abs(row) / 2, 6 - math.abs(row) / 2 do
        local ring = math.floor(math.max(math.abs(row), math.abs(col) + math.abs(row) / 2))
        local is_hole = ring == hollow_ring or ring == 5 and math.abs(row) ~= notch
        if not is_hole then
          local look = { shade = math.max(5 - ring, 1), hard = ring < hollow_ring }
          plan:regular(Plan.MIDDLE + col * STEP_X, 225 + row * STEP_Y, RADIUS, 6, look)
        end
      end
    end
  end,
}
