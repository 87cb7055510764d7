-- levels/12_fireworks.lua
-- Every brick breaks with sparks, a ring, a word and a shake.
return Level {
  map = "roygbp",
  on_brick_break = function(_, brick)
    fx.burst { x = brick.x, y = brick.y, color = brick.color, count = 40, glow = true }
    fx.ring { x = brick.x, y = brick.y, radius = 80 }
    fx.text { x = brick.x, y = brick.y, text = "Bang!", size = 24 }
    fx.shake(6)
  end,
}
