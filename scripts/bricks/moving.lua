-- Slides along its row, and turns at a wall or another brick.
return Brick {
  label = "↔", points = 30, color = require("palette").teal,
  state = { speed = 70 },
  on_tick = function(self, dt)
    local state, x = self.state, self.x
    local ahead = x + (self.w / 2 + 2) * (state.speed > 0 and 1 or -1)
    if ahead < 0 or ahead > game.width or bricks.at(ahead, self.y) then
      state.speed = -state.speed
    else
      self.x = x + state.speed * dt
    end
  end,
}
