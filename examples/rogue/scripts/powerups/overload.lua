local colors = require "colors"

return Powerup {
  label = "Overload", color = colors.zap, image = { file = "icons/overload", smooth = true },
  lasts = "game",
  data = {
    text = "A brick that lightning breaks sets off a small blast.",
    unlock = { stat = "blasts", goal = 150, text = "Set off 150 blasts." },
  },
  on_event = function(_, name, hit)
    if name == "struck" and hit.by == "zap" and hit.broke then
      game.emit("blast", { x = hit.x, y = hit.y, radius = 34 })
    end
  end,
}
