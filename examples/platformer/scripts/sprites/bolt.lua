-- The hero's shot. Its range is short, so that the hero has to go after the enemies.
local RANGE = 380

return Sprite {
  image = { file = "bolt.png", frames = 2, fps = 16 }, w = 24, h = 15,
  on_start = function(self) self.state.from = self.x end,
  on_tick = function(self)
    if math.abs(self.x - self.state.from) > RANGE or self.x < 0 or self.x > game.width then self:remove() end
  end,
}
