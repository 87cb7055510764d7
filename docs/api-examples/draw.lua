-- levels/11_gauge.lua
-- A bar shows how many bricks are left, and each ball has a halo.
return Level {
  map = "gggggggg",
  on_draw = function()
    local left = bricks.remaining()
    draw.rect { x = 400, y = 60, w = 25 * left, h = 8, radius = 4, color = "lime" }
    draw.text { x = 280, y = 60, align = "right", text = left .. " left" }
    draw.line { x1 = 0, y1 = 580, x2 = game.width, y2 = 580, color = "red", alpha = 0.4 }
    for _, ball in ipairs(balls.all()) do
      draw.circle { x = ball.x, y = ball.y, radius = 16, outline = 2, color = "aqua", follow = ball }
    end
  end,
}
