-- Faster balls.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "⚡", color = palette.red, bad = true, weight = 2, duration = 8,
  modify = { ball_speed = 1.3 },
  on_start = function() rivals.replace("fast", "slow") end,
}
