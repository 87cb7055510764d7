-- A ribbed shell that fans out from its pearl, between two strings of bubbles.
local Plan = require "plan"

local HINGE = 352

return {
  name = "Great Scallop",
  draw = function(plan, dice)
    local ribs, fan, is_striped = 2 * dice:roll(4, 5) + 1, dice:roll(136, 156), dice:sign() > 0
    for rib = 1, ribs do
      local from, to = -90 + fan * ((rib - 1) / ribs - 0.5), -90 + fan * (rib / ribs - 0.5)
      for band = 1, 4 do
        local shade = is_striped and band + rib % 2 or 5 - math.min(math.abs(rib - (ribs + 1) // 2), 4)
        plan:wedge(Plan.MIDDLE, HINGE, 28 + 50 * band, 74 + 50 * band, from, to, { shade = shade, hard = band == 4 })
      end
    end
    plan:circle(Plan.MIDDLE, HINGE - 26, 62, { shade = 3, hard = true })
    for side = -1, 1, 2 do
      for bubble = 1, 5 do
        local sway = { x = 12, period = 3, lag = bubble / 5 }
        plan:circle(Plan.MIDDLE + side * 340, 340 - 48 * bubble, 18 + 4 * bubble, { shade = bubble, sway = sway })
      end
    end
  end,
}
