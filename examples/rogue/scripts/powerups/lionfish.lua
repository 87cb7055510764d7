local colors = require "colors"

return Powerup {
  label = "Lionfish", color = colors.venom, image = { file = "icons/lionfish", smooth = true },
  lasts = "game",
  data = { text = "Balls poison what they hit. Poison deals 3 damage over time." },
  on_brick_hit = function(_, _, ball)
    if ball then game.emit("venom", { x = ball.x, y = ball.y, radius = ball.radius + 16 }) end
  end,
}
