local colors = require "colors"

return Powerup {
  label = "Pilot Fish", color = colors.minnow, image = { file = "icons/pilot_fish", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Each serve frees a second ball.", copies = 2 },
  on_launch = function(_, ball) game.emit("minnow", { x = ball.x, y = ball.y }) end,
}
