local colors = require "colors"

return Powerup {
  label = "Stingray", color = colors.venom, image = { file = "icons/stingray", smooth = true },
  lasts = "game",
  data = { text = "Darts and lightning poison what they hit." },
  on_event = function(_, name, hit)
    if name == "struck" and not hit.broke and (hit.by == "darts" or hit.by == "zap") then
      game.emit("venom", { x = hit.x, y = hit.y, radius = 0 })
    end
  end,
}
