-- A sun over the sea to learn on, with gifts in its white bricks.
local palette = require "palette"
local scenery = require "scenery"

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
  on_draw = function() scenery.glow(400, 200, 330, palette.orange) end,
}
