-- levels/15_shrinking.lua
-- The paddle gets shorter and faster with each return, and recovers when a life is lost.
return Level {
  map = "bbbbbbbb",
  paddle = { w = 160, speed = 720 },
  on_paddle_hit = function()
    paddle.w = math.max(70, paddle.w - 10)
    paddle.speed = paddle.speed + 20
  end,
  on_life_lost = function() paddle.w, paddle.speed = 160, 720 end,
}
