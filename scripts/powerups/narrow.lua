-- A narrower paddle.
local palette = require "palette"

return Powerup {
  label = "▶◀", color = palette.red, bad = true, weight = 2, duration = 9,
  modify = { paddle_width = 0.7 },
  on_start = function() powerups.stop("wide") end,
}
