-- levels/23_chain.lua
-- Five bricks hang from each other, and swing when the ball hits them.
return Level {
  build = function()
    local above
    for link = 1, 5 do
      local brick = bricks.add { x = 400, y = 60 + 36 * link, w = 16, h = 32, dynamic = true, hp = 2 }
      joints.add { type = "hinge", a = brick, b = above, x = 400, y = 42 + 36 * link, color = "silver" }
      above = brick
    end
  end,
}
