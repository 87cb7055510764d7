-- levels/20_entrance.lua
-- The bricks drop into place one after another. Each timer ends early if its brick breaks.
return Level {
  map = "roygbp",
  on_start = function()
    for i, brick in ipairs(bricks.all()) do
      after(0.2 * i, function() tween(brick, 1, { y = brick.y + 100 }, "out_bounce") end, brick)
    end
  end,
}
