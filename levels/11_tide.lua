-- A swell rolls through three rows of water, under a sailing boat.
local palette = require "palette"
local scenery = require "scenery"

local WATERLINE = 6

return Level {
  name = "Tide",
  background = palette.sky.sea,
  data = { hint = "Get over the swell, and let the ball work" },
  key = {
    e = { color = palette.brown, hp = 2 },
    t = { color = palette.teal },
    M = { color = palette.red, drops = "multiball" },
  },
  grid = { top = 64 },
  map = [[
    ......M....yy.
    .....ww....yy.
    ....wwww......
    ...wwwwww.....
    ...eeeeeee....
    ..............
    ..............
    tttttttttttttt
    22222222222222
    .3.3.3..3.3.3.
  ]],
  on_start = scenery.stars,
  on_tick = function()
    local time = game.level.time
    for _, brick in ipairs(bricks.all()) do
      if (brick.row or 0) > WATERLINE then
        local height = 32 * math.min(time, 1) * math.sin(brick.x / 90 - time * 1.6)
        brick.y = bricks.cell(brick.row, 1).y + height
      end
    end
  end,
}
