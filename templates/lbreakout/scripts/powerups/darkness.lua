-- `d`: hides the bricks and the background.
return Powerup {
  label = "☾", color = require("palette").red, bad = true, duration = 20, stack = "extend",
  on_draw = function()
    local width, height = game.width, game.height
    draw.rect { x = width / 2, y = 20 + height / 2, w = width - 80, h = height, color = "black", layer = 1 }
    -- No layer lies between the bricks and the balls, so what should still show is drawn again.
    draw.rect {
      x = paddle.x, y = paddle.y, w = paddle.w, h = paddle.h, radius = paddle.h / 2,
      color = paddle.color, alpha = paddle.solid and 1 or 0.25, layer = 1, follow = paddle,
    }
    local floor = bricks.at(width / 2, height - 1)
    if floor then
      local color, alpha = floor.color, floor.alpha
      draw.rect { x = floor.x, y = floor.y, w = floor.w, h = floor.h, color = color, alpha = alpha, layer = 1 }
    end
    for _, ball in ipairs(balls.all()) do
      draw.circle { x = ball.x, y = ball.y, radius = ball.radius, color = ball.color, layer = 1, follow = ball }
    end
  end,
}
