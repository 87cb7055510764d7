local colors = require "colors"

return Powerup {
  label = "First Bite", color = colors.force, image = { file = "icons/first_bite", smooth = true },
  lasts = "game",
  data = { text = "A ball's first hit after the paddle deals 3 more damage." },
  on_paddle_hit = function(_, ball) ball.state.is_hungry = true end,
  adjust_damage = function(_, amount, _, ball)
    if ball and ball.state.is_hungry then return amount + 3 end
  end,
  on_brick_hit = function(_, _, ball)
    if ball then ball.state.is_hungry = false end
  end,
}
