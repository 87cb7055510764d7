-- A castle with every defence: guards, a portcullis, walls that mend and a powder store.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Citadel",
  background = palette.sky.dawn,
  ball = { speed = 450 },
  data = { hint = "Raise the portcullis and reach the powder" },
  key = {
    ["+"] = "regenerating", ["="] = "gate", s = "switch", ["?"] = "invisible",
    [">"] = { kind = "moving", color = palette.red, state = { speed = 110 } },
    F = { color = "yellow", drops = "fireball" },
    M = { color = "yellow", drops = "multiball" },
  },
  map = [[
    .........r.........
    ..r.....rrr.....r..
    .rrr.?.rrrrr.?.rrr.
    rrrrr...2y2...rrrrr
    .222...32223...222.
    .2y2.3.2***2.3.2F2.
    .222+222*4*222+222.
    .3M3222#...#2223y3.
    .3s3+33#===#33+3s3.
    ...................
    ..>......>......>..
  ]],
  grid = { top = 66, h = 24 },
  on_start = backdrops.kingdom,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
