-- A ghost has two invisible companions, who show themselves when they are hit.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Haunted",
  background = palette.sky.slate,
  ball = { speed = 415 },
  data = { hint = "Watch for the glints: it is not alone" },
  key = { ["?"] = "invisible", M = { color = palette.pink, drops = "multiball" } },
  map = [[
    .......wwwww.......
    ......wwwwwww......
    .....wwwwwwwww.....
    ..?..ww4www4ww..?..
    .???.ww4www4ww.???.
    .?.?.wMwwwwwMw.?.?.
    .???.wwww*wwww.???.
    .?.?.wwwwwwwww.?.?.
    .....ww.www.ww.....
    .....w...w...w.....
  ]],
  grid = { h = 24 },
  on_start = backdrops.graveyard,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
