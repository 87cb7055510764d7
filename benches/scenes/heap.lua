-- Boxes into each of which 1,000 balls fall, and which are then shaken. benches/love_bodies has the same.
local COPIES, IS_KNOCKED = 1, true
local IS_DIVIDED = true
return Level {
  width = 820 * COPIES, height = 1000, rules = {}, paddle = false, floor = true,
  ball = { gravity = 800, bounciness = 0.3, friction = 0.5, collides = true },
  build = function()
    for copy = 0, COPIES - 1 do
      if IS_DIVIDED then bricks.add { x = 820 * copy + 810, y = 500, w = 20, h = 1000, breakable = false } end
      for index = 0, 999 do
        local x = 820 * copy + 15 + index % 32 * 24 + index // 32 % 2 * 9
        balls.add { x = x, y = 980 - index // 32 * 24, speed = 0, radius = 9 + index * 7 % 5 * 0.5 }
      end
    end
  end,
  on_tick = function()
    if game.tick ~= 600 or not IS_KNOCKED then return end
    for index, ball in ipairs(balls.all()) do ball.vy = -20 * (index % 20) end
  end,
}
