-- levels/16_chameleon.lua
-- A held ball launches itself at once. It takes each brick's colour and gains a little speed.
return Level {
  map = "roygbp",
  on_tick = function()
    for _, ball in ipairs(balls.all()) do
      if ball.held then ball:launch(-75) end
    end
  end,
  on_brick_hit = function(_, brick, ball)
    if ball then ball.color, ball.speed = brick.color, math.min(ball.speed + 15, 600) end
  end,
}
