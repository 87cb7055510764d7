-- A wider paddle.
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "◀ ▶", color = palette.green, weight = 4, duration = 15,
  modify = { paddle_width = 1.5 },
  on_start = function(self) rivals.replace_on(powerups.paddle(self),"wide", "narrow") end,
}
