local colors = require "colors"

return Powerup {
  label = "Barracuda", color = colors.force, image = { file = "icons/barracuda", smooth = true },
  lasts = "game",
  data = { text = "Balls deal double damage, and fly 12% faster." },
  modify = { ball_speed = 1.12, damage = 2 },
}
