-- Three rockets, each with a fuse of bombs that goes off in a chain.
local palette = require "palette"
local scenery = require "scenery"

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
  on_start = scenery.stars,
}
