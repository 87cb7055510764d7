local petals = 12 -- Change this number.

local palette = require "palette"
local scenery = require "scenery"

local X, Y = 400, 212
local COLORS = { palette.pink, palette.purple }

return Level {
  name = "Bloom",
  background = palette.sky.plum,
  ball = { speed = 360, radius = 7 },

  -- r o y g b p w are colours, 1 to 9 take
  -- that many hits, # is steel, * a bomb.
  map = [[
    ww...........ww
    w.............w
    ...............
    .......y.......
    ......y*y......
    .......y.......
    ...............
    g.............g
    gg...........gg
    ggg.........ggg
  ]],
  grid = { top = 88, w = 44, h = 24, gap = 4 },

  build = function()
    for petal = 1, petals do
      local turn = 2 * math.pi * petal / petals
      bricks.add {
        x = X + 160 * math.cos(turn),
        y = Y + 115 * math.sin(turn),
        angle = math.deg(turn),
        shape = "capsule", w = 64, h = 26,
        color = COLORS[petal % #COLORS + 1],
      }
    end
  end,

  on_draw = function()
    scenery.glow(X, Y, 300, palette.orange)
  end,
}
