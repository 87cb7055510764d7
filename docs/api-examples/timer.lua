-- levels/19_patience.lua
-- When no brick has broken for two seconds, the player gets a laser. Each brick restarts the wait.
return Level {
  map = "rrrrrrrr",
  on_brick_break = function(self)
    if self.help and self.help.alive then self.help:cancel() end
    self.help = after(2, function() powerups.grant "laser" end)
  end,
}
