-- Left is right.
local palette = require "palette"

return Powerup {
  label = "⇄", color = palette.red, bad = true, weight = 1, duration = 5,
  modify = { paddle_speed = -1 },
}
