local colors = require "colors"

return Powerup {
  label = "Shrapnel", color = colors.blast, image = { file = "icons/shrapnel", smooth = true },
  lasts = "game",
  data = { text = "Every blast throws four darts." },
  on_event = function(_, name, blast)
    if name == "blast" then game.emit("darts", { x = blast.x, y = blast.y, count = 4 }) end
  end,
}
