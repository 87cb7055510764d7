-- A swell rolls through three rows of water, under a sailing boat.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Tide",
  background = palette.sky.sea,
  ball = { speed = 430 },
  data = { hint = "Get over the swell, and let the ball work" },
  key = {
    ["~"] = "floating",
    ["="] = { kind = "floating", hp = 2, color = palette.by_strength[2] },
    ["%"] = { kind = "floating", hp = 3, color = palette.by_strength[3] },
    e = { color = palette.brown, hp = 3 },
  },
  grid = { top = 56 },
  map = [[
    ......rr....y.
    .....ww....yyy
    ....www.w...y.
    ...wwww.ww....
    ..wwwww.www...
    ...eeeeeee....
    ..............
    ..............
    ~~~~~~~~~~~~~~
    ==============
    .%.%.%..%.%.%.
  ]],
  on_start = backdrops.sea,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
