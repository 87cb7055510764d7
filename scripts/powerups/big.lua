-- Large balls that hit twice as hard.
local palette = require "palette"

return Powerup {
  label = "●", color = palette.blue, weight = 2, duration = 12,
  modify = { ball_radius = 1.7, damage = 2 },
  on_start = function() powerups.stop("small") end,
}
