-- Swings about the place where it was put, as `state.sway` says.
return Brick {
  on_start = function(self) self.state.x, self.state.y = self.x, self.y end,
  on_tick = function(self)
    local state, time = self.state, game.level.time
    local sway = state.sway
    if not sway then return end
    -- It eases in, so that a brick with a lag does not jump in the first tick.
    local swing = math.min(time, 1) * math.sin(2 * math.pi * (time / sway.period - (sway.lag or 0)))
    self.x, self.y = state.x + swing * (sway.x or 0), state.y + swing * (sway.y or 0)
  end,
}
