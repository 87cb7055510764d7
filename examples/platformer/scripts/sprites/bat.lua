-- Crosses the field once, on a wave.
local enemy = require "enemy"

return Sprite {
  image = { file = "bat.png", frames = 4, fps = 10 }, w = 48, h = 36,
  state = { age = 0 },
  on_tick = function(self, dt)
    self.state.age = self.state.age + dt
    self.vy, self.flip = 60 * math.cos(self.state.age * 3), self.vx < 0
    if self.x < -self.w or self.x > game.width + self.w then return self:remove() end
    enemy.bite(self)
  end,
  on_touch = enemy.take_shot,
}
