local colors = require "colors"

return Powerup {
  label = "Storm Front", color = colors.zap, image = { file = "icons/storm_front", smooth = true },
  lasts = "game",
  data = { text = "A ball that touches the top calls down lightning." },
  on_wall_hit = function(_, ball, side)
    if side == "top" then game.emit("zap", { x = ball.x, y = ball.y }) end
  end,
}
