-- Circles the point `state.x, state.y` from wherever it is put, at `state.speed` degrees a second.
return Brick {
  points = 30, color = require("palette").teal,
  state = { x = 400, y = 230, speed = 30 },
  on_start = function(self)
    local state = self.state
    local dx, dy = self.x - state.x, self.y - state.y
    state.radius, state.turn = math.sqrt(dx ^ 2 + dy ^ 2), math.atan(dy, dx)
  end,
  on_tick = function(self, dt)
    local state = self.state
    local turn = state.turn + math.rad(state.speed * dt)
    state.turn, self.x, self.y = turn, state.x + state.radius * math.cos(turn), state.y + state.radius * math.sin(turn)
  end,
}
