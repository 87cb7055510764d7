-- Four spiral arms that turn, between fixed stars.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local X, Y, SPIN = 400, 345, -10
local ARMS = {
  { bars = true, pattern = "oTo oTo To", color = colors.violet },
  { pattern = "To2oTooToT", color = colors.sky },
  { bars = true, pattern = "oTo oTo To", color = colors.pink },
  { pattern = "To>oTooToT", color = colors.sky },
}
local STARS = { { 105, 270, "ooToo" }, { 110, 460, "Toooo" }, { 695, 270, "ooToo" }, { 690, 460, "ooooT" } }

return Level {
  name = "Galaxy",
  background = { top = "#02030e", bottom = "#160a2c" },
  build = function()
    bricks.add { kind = "blast", x = X, y = Y }
    for index, arm in ipairs(ARMS) do
      local spiral = curve.of(function(share)
        local angle, radius = index * math.pi / 2 + 3.1 * share, 38 + 162 * share
        return X + radius * math.cos(angle), Y + radius * math.sin(angle)
      end)
      lay(spiral, { bars = arm.bars, pattern = arm.pattern, color = arm.color, around = { X, Y }, spin = SPIN })
    end
    for _, star in ipairs(STARS) do
      for point = 1, 5 do
        local style = { bars = true, pattern = star[3]:sub(point, point), color = colors.pearl }
        lay(curve.ray(star[1], star[2], 72 * point - 90, 10, 44), style)
      end
    end
  end,
  on_start = paint.stars,
  on_draw = function()
    paint.glow(X, Y, 330, colors.violet)
    paint.glow(X, Y, 120, "white")
  end,
}
