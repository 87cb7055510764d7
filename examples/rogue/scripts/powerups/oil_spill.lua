local colors = require "colors"

return Powerup {
  label = "Oil Spill", color = colors.venom, image = { file = "icons/oil_spill", smooth = true },
  lasts = "game",
  data = { text = "Every blast poisons the bricks in and around it." },
  on_event = function(_, name, blast)
    if name == "blast" then game.emit("venom", { x = blast.x, y = blast.y, radius = blast.radius + 10 }) end
  end,
}
