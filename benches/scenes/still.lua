-- One ball under a wall of bricks that never move.
local COLS, ROWS = 250, 200

return Level {
  width = 4000, height = 4000, rules = {}, paddle = false, floor = true,
  grid = { left = 0, top = 0, w = 4000 / COLS, h = 3400 / ROWS, gap = 0 },
  build = function()
    for i = 0, COLS * ROWS - 1 do bricks.add { row = i // COLS + 1, col = i % COLS + 1, breakable = false } end
    balls.add { x = 2000, y = 3800, angle = -60 }
  end,
}
