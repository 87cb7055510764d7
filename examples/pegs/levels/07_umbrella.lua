-- An umbrella, with rain that falls on both sides of it.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local CANOPY = curve.arc(400, 345, 205, 150, 180, 360)
local TOP, FALL, RAIN_SPEED = 150, 390, 28

return Level {
  name = "Umbrella",
  background = { top = "#252c44", bottom = "#0c1424" },
  build = function(self)
    lay(CANOPY, { bars = true, pattern = "oTo ", color = colors.pink, step = 37.5 })
    lay(curve.arc(400, 345, 140, 100, 190, 350), { pattern = "oTo>oTo", color = colors.violet, step = 48 })
    lay(curve.arc(400, 345, 72, 50, 190, 350), { pattern = "T!T", step = 56 })
    for x = 250, 550, 100 do
      lay(curve.arc(x, 382, 42, 22, 180, 360), { pattern = "oTo", color = colors.violet, step = 34 })
    end
    lay({ { 400, 400 }, { 400, 490 } }, { bars = true, color = colors.pearl, step = 45 })
    lay(curve.arc(362, 495, 38, 38, 0, 200), { pattern = "oooT", color = colors.pearl, step = 33 })
    self.rain = {}
    for column, x in ipairs { 50, 100, 150, 650, 700, 750 } do
      local top = TOP + column % 2 * 32 - 30
      local pattern = (column == 3 or column == 4) and "oTo" or "o"
      lay({ { x, top }, { x, top + FALL } }, { pattern = pattern, color = colors.sky, step = 65 }, self.rain)
    end
  end,
  on_tick = function(self)
    local fallen = game.level.time * RAIN_SPEED
    for _, drop in ipairs(self.rain) do
      if drop.alive then
        local depth = (drop.state.home_y - TOP + fallen) % FALL
        drop.y, drop.alpha = TOP + depth, math.min(0.2 + math.min(depth, FALL - depth) / 20, 1)
      end
    end
  end,
  on_draw = function()
    paint.glow(400, 300, 300, colors.violet)
    paint.fill(CANOPY, colors.pink)
  end,
}
