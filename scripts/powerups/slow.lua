-- Slower balls.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "❄", color = palette.teal, weight = 2, duration = 10,
  modify = { ball_speed = 0.7 },
  on_start = function() rivals.replace("slow", "fast") end,
}
