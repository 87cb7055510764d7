local colors = require "colors"

return Powerup {
  label = "Pufferfish", color = colors.force, image = { file = "icons/pufferfish", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Balls are 40% larger, and deal 30% more damage.", copies = 2 },
  modify = { ball_radius = 1.4, damage = 1.3 },
}
