-- Pyramids of 1,000 crates each, which settle and are then knocked over. benches/love_bodies has the same.
local COPIES, IS_KNOCKED = 1, true
local CRATES = 1000
local ROWS = math.ceil(math.sqrt(2 * CRATES))
local WIDTH, HEIGHT = 21 * ROWS + 455, 20 * ROWS + 100
return Level {
  width = WIDTH * COPIES, height = HEIGHT, rules = {}, paddle = false, floor = true,
  build = function()
    for copy = 0, COPIES - 1 do
      local row, place = 0, 0
      for _ = 1, CRATES do
        local x = WIDTH * copy + 240 + 21 * place + 10.5 * row
        bricks.add { x = x, y = HEIGHT - 10 - 20 * row, w = 20, h = 20, dynamic = true, breakable = false }
        place = place + 1
        if place == ROWS - row then row, place = row + 1, 0 end
      end
    end
  end,
  on_tick = function()
    if game.tick ~= 600 or not IS_KNOCKED then return end
    for copy = 0, COPIES - 1 do
      balls.add {
        x = WIDTH * copy + 100, y = HEIGHT - 300, vx = 1200, vy = 0,
        radius = 40, mass = 600, gravity = 800, bounciness = 0,
      }
    end
  end,
}
