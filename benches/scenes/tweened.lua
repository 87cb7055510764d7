-- The 5,000 bricks of moving.lua, swung on both axes by tweens.
return Level {
  width = 2000, height = 1500, rules = {}, paddle = false, floor = true,
  grid = { left = 50, top = 50, w = 8, h = 6, gap = 11 },
  build = function()
    for i = 0, 4999 do
      local brick = bricks.add { row = i // 100 + 1, col = i % 100 + 1, breakable = false }
      tween(brick, 4, { x = brick.x + 60, y = brick.y + 280 }, "in_out_sine")
    end
    balls.add { x = 500, y = 1400, angle = -60 }
  end,
}
