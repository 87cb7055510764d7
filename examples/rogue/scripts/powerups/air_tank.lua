local colors = require "colors"

return Powerup {
  label = "Air Tank", color = colors.hull, image = { file = "icons/air_tank", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Two more lives.", copies = 2 },
  on_start = function() game.lives = game.lives + 2 end,
}
