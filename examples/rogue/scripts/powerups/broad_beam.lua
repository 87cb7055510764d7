local colors = require "colors"

return Powerup {
  label = "Broad Beam", color = colors.hull, image = { file = "icons/broad_beam", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Your paddle is 25% wider.", copies = 2 },
  modify = { paddle_width = 1.25 },
}
