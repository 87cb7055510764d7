-- A cut stone whose bricks take more hits toward its heart.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Gemstone",
  background = palette.sky.ice,
  data = { hint = "A framed brick takes more than one hit" },
  key = { B = { color = "white", drops = "big" }, F = { color = "white", drops = "fireball" } },
  map = [[
    ...1w11111w1...
    ..1w1122211w1..
    .1F112232211F1.
    ..11123432111..
    ...112232211...
    ....1122211....
    .....11211.....
    ......1B1......
    .......1.......
  ]],
  grid = { h = 26 },
  on_start = backdrops.cave,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
