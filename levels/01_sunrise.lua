-- A sun over the sea to learn on, with gifts in its white bricks.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Sunrise",
  background = palette.sky.dawn,
  key = { W = { color = "white", drops = "wide" }, M = { color = "white", drops = "multiball" } },
  map = [[
    ...y..y..y...
    .............
    .y...yyy...y.
    ....yyyyy....
    o..oooMooo..o
    ...rrrrrrr...
    ppppppppppppp
    .bbbb.W.bbbb.
    ...bbb.bbb...
  ]],
  on_start = backdrops.sunrise,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
