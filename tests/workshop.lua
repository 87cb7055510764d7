-- Every kind of body and joint, with sleep, waking and removals, for tests of determinism. It fails if one of those
-- has not happened.
return Level {
  rules = {}, floor = true, state = { slept = 0, impacts = 0, broken = 0 },
  ball = { gravity = 800, bounciness = 0.3, friction = 0.5, drag = 0.3, collides = true },
  paddle = { y = 60, player = false },
  bricks = {
    { x = 150, y = 200, w = 160, h = 12, dynamic = true },
    { x = 420, y = 140, w = 30, h = 30, shape = "circle", dynamic = true },
    { x = 470, y = 140, w = 40, h = 20, shape = "capsule", dynamic = true, restitution = 0.5 },
    { x = 330, y = 120, w = 30, h = 30, dynamic = true, brake = 20 },
    { x = 330, y = 150, w = 60, h = 10, dynamic = true },
    { x = 150, y = 520, dynamic = true, vertices = {
      { -60, -50 }, { -45, -50 }, { -45, 30 }, { 45, 30 }, { 45, -50 }, { 60, -50 }, { 60, 50 }, { -60, 50 } } },
  },
  joints = {
    { type = "hinge", a = 1, motor = 70, color = "white" },
    { type = "rod", a = 2, x = 380, y = 80, color = "silver" },
    { type = "spring", a = 3, b = 2, breaks_at = 9000, color = "gold" },
    { type = "rope", a = 4, x = 280, y = 80, length = 120, color = "tan" },
    { type = "weld", a = 5, b = 4, color = "red" },
  },
  build = function(self)
    for row = 0, 5 do
      for place = 0, 5 - row do
        self.top = bricks.add {
          x = 600 + 31 * place + 15 * row, y = 585 - 30 * row, w = 30, h = 30, dynamic = true, hp = 99,
        }
      end
    end
    for _, brick in ipairs(bricks.all()) do brick.breakable = false end
  end,
  interval = 0.25,
  on_interval = function(self)
    if self.top.resting then self.slept = self.slept + 1 end
    if game.tick < 900 then balls.add { x = math.random(100, 200), y = 100, speed = 0, radius = math.random(6, 12) } end
    if game.tick == 600 then balls.add { x = 400, y = 540, vx = 1500, vy = 0, radius = 14, mass = 40 } end
    if game.tick == 1020 then bricks.all()[8]:remove() end
    if game.tick > 1200 then balls.all()[1]:remove() end
    if game.tick == 1500 then assert(self.slept > 3 and self.impacts > 30 and self.broken == 1) end
  end,
  on_brick_impact = function(self) self.impacts = self.impacts + 1 end,
  on_joint_break = function(self) self.broken = self.broken + 1 end,
}
