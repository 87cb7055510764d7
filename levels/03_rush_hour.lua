-- Three lanes of moving bricks run between the paddle and the town.
local palette = require "palette"

local LANES = { 8, 10, 12 }

return Level {
  name = "Rush Hour",
  background = palette.sky.slate,
  data = { hint = "Find a gap in the traffic" },
  key = {
    [">"] = { kind = "moving", color = palette.teal, state = { speed = 60 } },
    ["<"] = { kind = "moving", color = palette.orange, state = { speed = -95 } },
    ["}"] = { kind = "moving", color = palette.pink, state = { speed = 130 } },
    L = { color = "yellow", drops = "laser" },
  },
  grid = { top = 64 },
  map = [[
    ......22......
    .22...pp...22.
    .by.w.yp.w.yb.
    .bb.w.pL.w.bb.
    .yb.w.yp.w.by.
    22222222222222
    ..............
    .}....}....}..
    ..............
    ..<..<...<..<.
    ..............
    >...>..>...>..
  ]],
  on_draw = function()
    for _, row in ipairs(LANES) do
      draw.rect { x = 400, y = bricks.cell(row, 1).y, w = 800, h = 40, color = palette.night, alpha = 0.5, layer = -1 }
    end
  end,
}
