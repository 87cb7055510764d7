-- levels/04_arch.lua
-- The level builds an arch in code. A brick that breaks damages the bricks near it.
return Level {
  build = function()
    for i = 1, 9 do
      bricks.add { x = 80 * i, y = 100 + 8 * (i - 5) ^ 2, w = 60, h = 24, hp = 2, color = "teal" }
    end
  end,
  on_brick_break = function(_, brick)
    for _, other in ipairs(bricks.near(brick.x, brick.y, 100)) do other:damage(1) end
    fx.text { x = brick.x, y = brick.y, text = bricks.remaining() .. " left" }
  end,
}
