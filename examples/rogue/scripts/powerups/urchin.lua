local colors = require "colors"

return Powerup {
  label = "Urchin", color = colors.darts, image = { file = "icons/urchin", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Each return throws two darts.", copies = 2 },
  on_paddle_hit = function(_, ball) game.emit("darts", { x = ball.x, y = ball.y, count = 2, fan = 36 }) end,
}
