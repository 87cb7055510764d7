local colors = require "colors"

return Powerup {
  label = "Parting Gift", color = colors.minnow, image = { file = "icons/parting_gift", smooth = true },
  lasts = "game",
  data = {
    text = "Each ball that you lose comes back as a torpedo.",
    unlock = { stat = "dives", goal = 3, text = "Begin 3 dives." },
  },
  on_ball_lost = function(_, ball) game.emit("torpedo", { x = ball.x, y = game.height }) end,
}
