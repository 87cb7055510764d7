-- Tiny balls.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "•", color = palette.red, bad = true, weight = 1.5, duration = 10,
  modify = { ball_radius = 0.55 },
  on_start = function() rivals.replace("small", "big") end,
}
