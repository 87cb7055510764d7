local colors = require "colors"

return Powerup {
  label = "Black Pearl", color = colors.pearls, image = { file = "icons/black_pearl", smooth = true },
  lasts = "game",
  data = {
    text = "Each pearl that you catch sends up lightning.",
    unlock = { stat = "pearls", goal = 150, text = "Catch 150 pearls." },
  },
  on_event = function(_, name, pearl)
    if name == "pearl_caught" then game.emit("zap", { x = pearl.x, y = pearl.y, reach = 600 }) end
  end,
}
