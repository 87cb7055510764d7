local colors = require "colors"

return Powerup {
  label = "Electric Eel", color = colors.zap, image = { file = "icons/electric_eel", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Every fourth hit of a ball sends lightning through three bricks.", copies = 2 },
  state = { hits = 0 },
  on_brick_hit = function(self, _, ball)
    if not ball then return end
    self.hits = self.hits + 1
    if self.hits % 4 == 0 then game.emit("zap", { x = ball.x, y = ball.y }) end
  end,
}
