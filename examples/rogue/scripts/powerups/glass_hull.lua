local colors = require "colors"

return Powerup {
  label = "Glass Hull", color = colors.force, image = { file = "icons/glass_hull", smooth = true },
  lasts = "game",
  data = {
    text = "Everything deals double damage, but your paddle is 20% narrower.",
    unlock = { stat = "kraken", goal = 1, text = "Slay the Kraken." },
  },
  modify = { paddle_width = 0.8 },
  adjust_damage = function(_, amount) return amount * 2 end,
}
