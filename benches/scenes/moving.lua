-- 5,000 bricks that Lua moves on both axes every tick, far enough to cross the grid's cells.
return Level {
  width = 2000, height = 1500, rules = {}, paddle = false, floor = true,
  grid = { left = 50, top = 50, w = 8, h = 6, gap = 11 },
  build = function(self)
    for i = 0, 4999 do self[i + 1] = bricks.add { row = i // 100 + 1, col = i % 100 + 1, breakable = false } end
    balls.add { x = 500, y = 1400, angle = -60 }
  end,
  on_tick = function(self)
    local dx, dy = math.cos(game.time * 2) * 0.6, math.sin(game.time * 2) * 0.6
    for _, brick in ipairs(self) do brick.x, brick.y = brick.x + dx, brick.y + dy end
  end,
}
