local colors = require "colors"

return Powerup {
  label = "Sunken Gold", color = colors.pearls, image = { file = "icons/sunken_gold", smooth = true },
  lasts = "game",
  data = { text = "Points count half more, and every 25th pearl is a life." },
  state = { caught = 0 },
  adjust_score = function(_, points) return points * 1.5 end,
  on_event = function(self, name, pearl)
    if name ~= "pearl_caught" then return end
    self.caught = self.caught + 1
    if self.caught % 25 > 0 then return end
    game.lives = game.lives + 1
    fx.text { x = pearl.x, y = pearl.y - 30, text = "+♥", size = 26, color = colors.danger }
  end,
}
