-- A sun of bars over three waves.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local SEA = { { 0, 385 }, { 800, 385 }, { 800, 600 }, { 0, 600 } }
local SUN = curve.arc(400, 385, 105, 105, 180, 360)

return Level {
  name = "Sunrise",
  background = { top = "#1b1848", bottom = "#4a2050" },
  build = function()
    lay(SUN, { bars = true, pattern = "oTT", color = colors.pink, step = 47 })
    lay(curve.arc(400, 385, 52, 52, 180, 360), { pattern = "T!T", step = 54 })
    for ray, pattern in ipairs { "ooTo", "oTo", "ooT", "o>o", "oTo", "o2o", "ooT", "oTo", "ooTo" } do
      local reach = 130 + 36 * #pattern
      lay(curve.ray(400, 385, 174 + 19.2 * ray, 130, reach), { pattern = pattern, color = colors.pink, step = 36 })
    end
    lay(curve.wave(420, 12, 4), { color = colors.sky, step = 46 })
    lay(curve.wave(470, 12, 4), { color = colors.blue, step = 50 })
    lay(curve.wave(520, 12, 4), { color = colors.violet, bars = true, pattern = " o", step = 45 })
  end,
  on_draw = function()
    paint.glow(400, 370, 380, "#ff7040")
    paint.fill(SUN, "gold")
    paint.fill(SEA, colors.blue)
  end,
}
