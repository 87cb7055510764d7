-- Large balls that hit twice as hard.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "●", color = palette.blue, weight = 2, duration = 12,
  modify = { ball_radius = 1.7, damage = 2 },
  on_start = function() rivals.replace("big", "small") end,
}
