-- The table's plan. Move a point and the wall moves, though what is painted in assets/playfield.webp stays.
local paths = require "paths"

local arc, join = paths.arc, paths.join

local layout = { width = 600, middle = 280, flipper_y = 1040, shooter_x = 564, plunger_y = 1075, rail_width = 8 }

---@param path Path
---@return Path
local function mirror(path) return paths.mirror(path, layout.middle) end

-- The side wall bends inward twice: to send a ball from the orbit to a flipper, and to shield the outlane.
local side = join(
  { { 16, 1180 }, { 16, 850 }, { 36, 804 }, { 26, 768 }, { 56, 672 } }, arc(316, 510, 300, 150, 180)
)
local arch = arc(300, 300, 284, 180, 360)

-- Each island has a pocket that faces the far flipper: the dock on the left and the ramp on the right.
local island = {
  { 68, 370 }, { 172, 446 }, { 198, 528 }, { 174, 476 }, { 146, 464 }, { 122, 486 }, { 124, 546 }, { 74, 516 },
  { 68, 500 }, { 68, 370 },
}
local roof = { { 234, 490 }, { 280, 456 }, { 326, 490 }, { 234, 490 } }
local inlane = join({ { 60, 862 } }, arc(120, 922, 60, 180, 122), { { 182, 1029 } })

layout.rails = {
  join(side, arch, { { 584, 1180 } }),
  join(mirror(side), { { 544, 330 } }),
  { { 544, 1180 }, { 544, 510 } },
  join({ { 68, 370 } }, arc(258, 282, 190, 180, 254)),
  mirror(join({ { 68, 370 } }, arc(258, 282, 190, 180, 254))),
  island, mirror(island), roof, inlane, mirror(inlane),
}

-- The corners of each slingshot. Its kicking face runs from the first to the second.
local sling = { { 106, 846 }, { 162, 966 }, { 106, 932 } }
layout.slings = { sling, { mirror(sling)[2], mirror(sling)[1], mirror(sling)[3] } }

layout.lane_guides = { 205, 255, 305, 355 }

-- The wire that carries a ball from the ramp's mouth, over the table, to the right inlane.
layout.wire = join(
  { { 402, 512 } }, arc(474, 372, 44, 192, 360), arc(458, 770, 60, 0, 42), arc(517, 860, 40, 222, 180)
)

return layout
