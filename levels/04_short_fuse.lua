-- Three rockets, each with a fuse of bombs that goes off in a chain.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Short Fuse",
  background = palette.sky.ember,
  data = { hint = "A bomb takes its neighbours with it" },
  key = { t = { color = palette.teal }, k = { color = palette.pink } },
  map = [[
    .........y.........
    ........yyy........
    ...k...yyyyy...t...
    ..kkk...www...ttt..
    .kkkkk..w*w..ttttt.
    ..www...o*o...www..
    ..p*p...w*w...b*b..
    ..w*w...ooo...w*w..
    ..p*p..oo.oo..b*b..
    .ppwpp.o...o.bbwbb.
    .p...p.......b...b.
  ]],
  on_start = backdrops.launch_site,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
