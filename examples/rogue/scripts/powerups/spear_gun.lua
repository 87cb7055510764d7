local colors = require "colors"

return Powerup {
  label = "Spear Gun", color = colors.darts, image = { file = "icons/spear_gun", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Your paddle shoots a dart every two seconds.", copies = 2 },
  interval = 2,
  on_interval = function()
    local ball = balls.all()[1]
    for _, each in ipairs(ball and not ball.held and paddles.all() or {}) do
      game.emit("darts", { x = each.x, y = each.y, count = 1, fan = 0 })
    end
  end,
}
