local colors = require "colors"

return Powerup {
  label = "Narwhal", color = colors.force, image = { file = "icons/narwhal", smooth = true },
  lasts = "game",
  data = {
    text = "After every fourth return, balls fly through bricks for two seconds.",
    unlock = { stat = "crab", goal = 1, text = "Beat King Crab." },
  },
  state = { returns = 0 },
  on_paddle_hit = function(self)
    self.returns = self.returns + 1
    if self.returns % 4 == 0 then powerups.grant "charging" end
  end,
}
