-- Three lanes of moving bricks run between the paddle and the town.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local props = require "stock.props"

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
  on_start = function()
    backdrops.city()
    for _, row in ipairs(LANES) do props.box(400, bricks.cell(row, 1).y, 800, 40, palette.night).alpha = 0.5 end
  end,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
