-- Swings about the place where it was put, as `state.sway` says.
-- It only sets its course a few times a second, and the engine moves it in between.
local LEG = 1 / 6

return Brick {
  interval = LEG,
  on_start = function(self) self.state.x, self.state.y = self.x, self.y end,
  on_interval = function(self)
    local state, time = self.state, game.level.time + LEG
    local sway = state.sway
    if not sway then return end
    -- It eases in, so that a brick with a lag does not dart off as the level begins.
    local swing = math.min(time, 1) * math.sin(2 * math.pi * (time / sway.period - (sway.lag or 0)))
    self.vx = (state.x + swing * (sway.x or 0) - self.x) / LEG
    self.vy = (state.y + swing * (sway.y or 0) - self.y) / LEG
  end,
}
