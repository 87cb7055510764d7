local colors = require "colors"

return Powerup {
  label = "Wolf Pack", color = colors.pearls, image = { file = "icons/wolf_pack", smooth = true },
  lasts = "game",
  data = {
    text = "Torpedoes fly in threes.",
    unlock = { stat = "best_combo", goal = 40, text = "Make a combo of 40." },
  },
  on_event = function(_, name, salvo)
    if name == "torpedo" then salvo.angles = { -106, -90, -74 } end
  end,
}
