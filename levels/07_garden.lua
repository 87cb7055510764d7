-- A bed of tulips, among seeds that sprout when they break.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

return Level {
  name = "Garden",
  background = palette.sky.forest,
  ball = { speed = 415 },
  data = { hint = "Pink seeds sprout when they break" },
  key = { s = "growing", e = { color = palette.brown, hp = 2 } },
  map = [[
    .s.....y.y.y.....s.
    ....s..yyyyy..s....
    .r.r.r..yyy..p.p.p.
    .rrrrr...g...ppppp.
    ..rrr..g.g.g..ppp..
    ...g....ggg....g...
    .g.g.g...g...g.g.g.
    ..ggg..s.g.s..ggg..
    ...g.....g.....g...
    .eeeee.eeeee.eeeee.
  ]],
  on_start = backdrops.garden,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
