-- A heart whose green bricks heal unless they are finished off.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local scenery = require "scenery"

return Level {
  name = "Heartbeat",
  background = palette.sky.plum,
  ball = { speed = 430 },
  data = { hint = "Green bricks heal when left alone" },
  key = { ["+"] = "regenerating", k = { color = palette.pink }, L = { color = "white", label = "♥", drops = "life" } },
  map = [[
    ....rrr...rrr....
    ...rkwkr.rkkkr...
    ..rkwkkk+kkkkkr..
    ..rkkkk+++kkkkr..
    ..rk*k++L++k*kr..
    ...rkkk+++kkkr...
    ....rkkk+kkkr....
    .....rkkkkkr.....
    ......rkkkr......
    .......rkr.......
    ........r........
  ]],
  on_start = backdrops.monitor,
  on_brick_break = light.flash,
  on_draw = function(self)
    light.draw(self)
    local beat = math.max(1 - game.level.time % 1 * 3, 0)
    scenery.glow(400, 200, 320 + 40 * beat, palette.red)
  end,
}
