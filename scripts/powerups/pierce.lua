-- Balls fly on through the bricks that they hit.
local palette = require "palette"

return Powerup {
  label = "➤", color = palette.purple, weight = 1.5, duration = 7,
  modify = { pierce = true },
}
