local colors = require "colors"

return Powerup {
  label = "Hot Vent", color = colors.blast, image = { file = "icons/hot_vent", smooth = true },
  lasts = "game",
  data = { text = "Every second return heats the ball, and its next hit is a blast." },
  state = { returns = 0 },
  on_paddle_hit = function(self, ball)
    self.returns = self.returns + 1
    if self.returns % 2 == 0 then ball.state.is_hot = true end
  end,
  on_brick_hit = function(_, _, ball)
    if not (ball and ball.state.is_hot) then return end
    ball.state.is_hot = false
    game.emit("blast", { x = ball.x, y = ball.y })
  end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      if ball.state.is_hot then
        draw.circle { x = ball.x, y = ball.y, radius = 40, color = colors.blast, glow = true, follow = ball }
      end
    end
  end,
}
