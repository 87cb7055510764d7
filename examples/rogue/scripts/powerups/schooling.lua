local colors = require "colors"

return Powerup {
  label = "Schooling", color = colors.minnow, image = { file = "icons/schooling", smooth = true },
  lasts = "game",
  data = { text = "Balls deal 1 more damage for each other ball in play." },
  adjust_damage = function(_, amount, _, ball)
    if ball then return amount + balls.count() - 1 end
  end,
}
