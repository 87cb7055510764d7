-- Rings that turn against each other, with flotsam on both sides.
local Plan = require "plan"

local EYE = 228

return {
  name = "Maelstrom",
  draw = function(plan, dice)
    local spin, slant = dice:sign() * dice:roll(14, 22), dice:roll(15, 35)
    plan:circle(Plan.MIDDLE, EYE, 50, { shade = 5, hard = true })
    for ring = 1, 3 do
      local radius, count = 14 + 46 * ring, 2 + 5 * ring
      local look = { shade = 5 - ring, turn = { x = Plan.MIDDLE, y = EYE, spin = ring == 2 and -spin or spin } }
      for place = 1, count do
        local angle = 360 * place / count
        local x, y = Plan.polar(Plan.MIDDLE, EYE, radius, angle)
        if ring == 2 then
          plan:wedge(Plan.MIDDLE, EYE, radius - 13, radius + 15, angle, angle + 360 / count, look)
        else
          plan:capsule(x, y, 46, 19, angle + 90 + slant, look)
        end
      end
    end
    for side = -1, 1, 2 do
      for place = -3, 3 do
        local x, y = Plan.polar(Plan.MIDDLE + side * 90, EYE, 200, 90 - side * 90 + 14 * place)
        plan:rect(x, y, 28, 28, 45, { shade = 1 + place % 2, turn = { x = x, y = y, spin = side * 60 } })
      end
    end
  end,
}
