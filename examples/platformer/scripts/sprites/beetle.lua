-- Walks along the platforms, drops off their ends and turns at the walls.
local enemy = require "enemy"
local physics = require "physics"

return Sprite {
  image = { file = "beetle.png", frames = 4, fps = 8 }, w = 48, h = 36, gravity = physics.GRAVITY,
  on_tick = function(self)
    physics.land(self)
    if self.x < self.w / 2 then self.vx = math.abs(self.vx) end
    if self.x > game.width - self.w / 2 then self.vx = -math.abs(self.vx) end
    self.flip = self.vx < 0
    if self.y > game.height + self.h then return self:remove() end
    enemy.bite(self)
  end,
  on_touch = enemy.take_shot,
}
