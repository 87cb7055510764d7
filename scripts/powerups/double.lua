-- Twice the points.
local palette = require "palette"

return Powerup {
  label = "×2", color = palette.yellow, weight = 2, duration = 15,
  modify = { score = 2 },
}
