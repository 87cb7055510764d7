-- Small balls loose in a lattice of unbreakable bricks, with a Lua handler on every hit. The score counts the hits.
local COLS, ROWS, BALLS = 80, 50, 2000
local GOLDEN_ANGLE = 2.399963
local IS_MIXED = false
local SHAPES = { "rect", "circle", "capsule", "polygon" }
local PENTAGON = { { 0, -4 }, { 4, -1 }, { 3, 4 }, { -3, 4 }, { -4, -1 } }

return Level {
  width = COLS * 20, height = ROWS * 24,
  rules = {}, paddle = false, floor = true, bounce = { jitter = 0, min_angle = 0 },
  grid = { left = 0, top = 0, w = 20, h = 24, gap = 0 },
  state = { hits = 0 },
  build = function()
    for i = 0, COLS * ROWS - 1 do
      local brick = bricks.add { row = i // COLS + 1, col = i % COLS + 1, w = 8, h = 6, breakable = false }
      if IS_MIXED then brick.shape, brick.angle = SHAPES[i % #SHAPES + 1], i * 37 end
      if brick.shape == "polygon" then brick.vertices = PENTAGON end
    end
    for i = 0, BALLS - 1 do
      local x, y = (1 + i % (COLS - 1)) * 20, (1 + i // (COLS - 1) % (ROWS - 1)) * 24
      balls.add { x = x, y = y, radius = 2, speed = 400, angle = math.deg(0.3 + i * GOLDEN_ANGLE) }
    end
  end,
  on_brick_hit = function(self) self.hits = self.hits + 1 end,
  on_tick = function(self) game.score = self.hits end,
}
