local colors = require "colors"

return Powerup {
  label = "Bank Shot", color = colors.force, image = { file = "icons/bank_shot", smooth = true },
  lasts = "game",
  data = { text = "Each bounce off a wall adds 2 damage to the ball's next hit." },
  on_wall_hit = function(_, ball) ball.state.banks = (ball.state.banks or 0) + 1 end,
  adjust_damage = function(_, amount, _, ball)
    if ball then return amount + 2 * (ball.state.banks or 0) end
  end,
  on_brick_hit = function(_, _, ball)
    if ball then ball.state.banks = 0 end
  end,
}
