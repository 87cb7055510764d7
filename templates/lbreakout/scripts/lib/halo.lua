--- Draws a glow and a rim around every ball.
---@param color hb.Color
return function(color)
  for _, ball in ipairs(balls.all()) do
    local x, y = ball.x, ball.y
    draw.circle { x = x, y = y, radius = 28, glow = true, color = color, layer = 2, follow = ball }
    draw.circle { x = x, y = y, radius = ball.radius + 1, outline = 3, color = color, layer = 2, follow = ball }
  end
end
