-- Portals are the quick way into two steel chambers.
local palette = require "palette"
local scenery = require "scenery"

return Level {
  name = "Wormholes",
  background = palette.sky.plum,
  data = { hint = "Portals of one colour are joined" },
  key = {
    A = { kind = "portal", color = palette.teal, state = { channel = 1 } },
    B = { kind = "portal", color = palette.orange, state = { channel = 2 } },
    t = { color = palette.teal },
    k = { color = palette.pink },
  },
  map = [[
    tttttt.....oooooo
    tbbbbt.....orrrro
    tb..bt..k..or..ro
    ..A....kpk....B..
    ......kp*pk......
    #####..kpk..#####
    ........k........
    .ppp.........ppp.
    .................
    ....B.......A....
  ]],
  grid = { h = 26 },
  on_start = scenery.stars,
}
