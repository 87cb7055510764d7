-- A narrower paddle.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "▶◀", color = palette.red, bad = true, weight = 2, duration = 9,
  modify = { paddle_width = 0.7 },
  on_start = function(self) rivals.replace_on(powerups.paddle(self),"narrow", "wide") end,
}
