local colors = require "colors"

return Powerup {
  label = "Thunderclap", color = colors.zap, image = { file = "icons/thunderclap", smooth = true },
  lasts = "game",
  data = { text = "Every blast sends out lightning." },
  on_event = function(_, name, blast)
    if name == "blast" then game.emit("zap", { x = blast.x, y = blast.y }) end
  end,
}
