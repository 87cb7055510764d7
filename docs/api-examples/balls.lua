-- levels/03_swarm.lua
-- Each broken brick releases another ball, until five are in play.
return Level {
  map = "gggggggg",
  on_brick_break = function(_, brick)
    if balls.count() < 5 then balls.add { x = brick.x, y = brick.y, angle = 60 } end
  end,
  on_paddle_hit = function()
    for _, ball in ipairs(balls.all()) do ball.color = "lime" end
  end,
}
