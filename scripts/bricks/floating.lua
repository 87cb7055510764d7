-- Rides a wave that rolls from left to right, up to `state.height` above and below its place.
return Brick {
  points = 20, color = require("palette").teal,
  state = { height = 32, time = 0 },
  on_start = function(self) self.state.y, self.state.lag = self.y, self.x / 90 end,
  on_tick = function(self, dt)
    local state = self.state
    state.time = state.time + dt
    -- The wave builds up over a second, so that the brick does not jump.
    self.y = state.y + state.height * math.min(state.time, 1) * math.sin(state.lag - 1.6 * state.time)
  end,
}
