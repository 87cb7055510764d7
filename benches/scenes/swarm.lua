-- 10,000 sprites that chase the paddle, slow down and bounce off the edges, without a handler.
return Level {
  width = 960, height = 720, rules = {}, paddle = { x = 480, y = 360 },
  on_start = function()
    for i = 0, 9999 do
      sprites.add {
        x = 10 + i % 125 * 7.5, y = 10 + i // 125 * 8.7, w = 3, h = 3,
        vx = 200, toward = paddle, pull = 300, drag = 0.1, edges = "bounce",
      }
    end
  end,
}
