-- Portals are the quick way to the bricks behind two steel shelves.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Wormholes",
  background = palette.sky.plum,
  ball = { speed = 415 },
  data = { hint = "Portals of one colour are joined" },
  key = {
    A = { kind = "portal", color = palette.teal, state = { channel = 1 } },
    B = { kind = "portal", color = palette.orange, state = { channel = 2 } },
    t = { color = palette.teal },
    k = { color = palette.pink },
  },
  map = [[
    tttttt.....oooooo
    tbbbbt..k..orrrro
    tbbbbt.kpk.orrrro
    t.....kp*pk.....o
    ..A....kpk....B..
    ........k........
    #####.......#####
    .222...B.A...222.
  ]],
  grid = { top = 64, h = 26 },
  on_start = backdrops.wormholes,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
