-- Circles the point `state.x, state.y` from wherever it is put, at `state.speed` degrees a second.
return Brick {
  points = 30, color = require("palette").teal,
  state = { x = 400, y = 230, speed = 30 },
  on_tick = function(self, dt)
    local state = self.state
    local dx, dy, turn = self.x - state.x, self.y - state.y, math.rad(state.speed * dt)
    local cos, sin = math.cos(turn), math.sin(turn)
    self.x, self.y = state.x + dx * cos - dy * sin, state.y + dx * sin + dy * cos
  end,
}
