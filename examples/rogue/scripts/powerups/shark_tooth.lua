local colors = require "colors"

return Powerup {
  label = "Shark Tooth", color = colors.force, image = { file = "icons/shark_tooth", smooth = true },
  lasts = "game",
  data = { text = "Every fourth hit of a ball deals four times the damage." },
  state = { hits = 0 },
  adjust_damage = function(self, amount, _, ball)
    if ball and self.hits % 4 == 3 then return amount * 4 end
  end,
  on_brick_hit = function(self, _, ball)
    if not ball then return end
    self.hits = self.hits + 1
    if self.hits % 4 == 0 then fx.text { x = ball.x, y = ball.y, text = "×4", size = 20, color = colors.force } end
  end,
}
