-- The hero's shot. Its range is short, so that the hero has to go after the enemies.
local RANGE = 380

return Sprite {
  image = { file = "bolt.png", frames = 2, fps = 16 }, w = 24, h = 15, edges = "remove",
  on_start = function(self) self.lifetime = RANGE / math.abs(self.vx) end,
}
